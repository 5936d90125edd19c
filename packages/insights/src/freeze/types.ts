import type { JsonSchema, Listing, SafetyTag, Step } from "@skills/core";

/** Gives a skill of today's catalogue, as `runtime.find` does. */
export type FindSkill = (name: string) => Listing | undefined;

/** Where a plan said that a value comes from: the output of a call to `skill`, or with none the current item. */
export interface Hint {
  skill?: string;
  fields: string[];
}

/** One step of one run: a call, or the calls of an `each`. */
export interface Move {
  listing: Listing;
  each: boolean;
  calls: { input: Record<string, unknown>; output: unknown }[];
  /** The plan's references, by where they stood, such as `with.title` or `each`. */
  hints: ReadonlyMap<string, Hint>;
}

export interface RecordedRun {
  traceId: string;
  at: number;
  /** In the order that they began. */
  moves: Move[];
  /** What the last plan's answer referred to, and whether that was all of the answer. */
  answer: { hints: Hint[]; whole: boolean };
}

/** Runs that took the same path, the newest first. Their moves stand in the same order. */
export interface Candidate {
  /** The same for the same steps, whichever runs show them. */
  id: string;
  steps: { skill: string; each: boolean }[];
  runs: RecordedRun[];
}

export type Skipped = "failed" | "degraded" | "refused" | "no_payloads" | "outdated" | "nothing_to_freeze";

export interface Candidates {
  /** The most frequent first. */
  candidates: Candidate[];
  /** How many runs were looked at, and why some do not count. */
  read: number;
  skipped: Partial<Record<Skipped, number>>;
  /** Runs of paths that have not yet succeeded often enough. */
  rare: number;
}

export interface FrozenInput {
  name: string;
  /** The parameters that it feeds, such as `web_search.query`. */
  feeds: string[];
  required: boolean;
  /** The value that every run gave, if there is one. This is users' data. */
  always?: unknown;
}

/** A run's form, with a made-up text in place of each of its values. */
export interface SampleRun {
  input: Record<string, unknown>;
  calls: { skill: string; input: unknown; output: unknown }[];
  output: unknown;
}

export interface Frozen {
  /** Holds no users' data but the confirmed constants. */
  workflow: {
    description: string;
    safety_tags: SafetyTag[];
    timeout: string;
    inputs: JsonSchema;
    output: JsonSchema;
    steps: Step[];
    answer: unknown;
  };
  /** Holds none either. */
  sample: SampleRun;
  /** For whoever freezes it, and not for the package. */
  inputs: FrozenInput[];
  notes: string[];
}
