export interface TracesSection {
  traces?: Record<string, unknown>;
}
