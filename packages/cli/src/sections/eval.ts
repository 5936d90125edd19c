export interface EvalSection {
  eval?: { repeats?: number; concurrency?: number; max_turns?: number };
}
