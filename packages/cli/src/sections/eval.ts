export interface EvalSection {
  eval?: Record<string, unknown>;
}
