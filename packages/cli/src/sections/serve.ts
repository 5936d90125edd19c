export interface ServeSection {
  serve?: Record<string, unknown>;
}
