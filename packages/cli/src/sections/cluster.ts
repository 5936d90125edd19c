export interface ClusterSection {
  cluster?: Record<string, unknown>;
}
