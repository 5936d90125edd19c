import type { Findable } from "@skills/agent";

/** One request, and whether it should call the skill beside which it is written. */
export interface EvalCase {
  skill: string;
  expect: "call" | "no_call";
  request: string;
  /** The arguments to expect. */
  with?: Record<string, unknown>;
  file?: string;
  line?: number;
}

/** A skill as the evals read it. `source` is the path of its SKILL.yaml, if it has one. */
export type Evaluated = Findable & { source?: string };

/** What came of one case. Each count is of the `runs`, which leave out the attempts that ended in a harness error. */
export interface CaseResult extends EvalCase {
  runs: number;
  /** The skill was on the list for the model. */
  shown: number;
  /** The model called it, at any point. In the shortlist tier, it ranked first. */
  called: number;
  /** No other skill was called before it. */
  first: number;
  /** Its contract accepted the call, and the arguments were as expected. Model tier only. */
  succeeded?: number;
  /** For each miss in which another skill was chosen, that skill. */
  instead: string[];
  /** What was wrong with the calls that did not succeed, each once. */
  faults: string[];
  /** Why each attempt had no fair try. */
  errors: string[];
  /** Shortlist tier only. */
  place?: Place;
}

export interface Place {
  /** From 1, or null for a skill that is not on the list. */
  rank: number | null;
  /** The skills above it, best first. */
  ahead: string[];
  /** How far the best of the others is above it, as a share of the higher score. Below 0 where it leads. */
  gap: number;
}

export interface Rate {
  hits: number;
  of: number;
  /** Each case counts alike, however many of its attempts ran. */
  value: number;
  /** At 95%. */
  interval: [number, number];
}

/** A rate is null where there is nothing to measure it on. */
export interface Rates {
  shown: Rate | null;
  call: Rate | null;
  firstChoice: Rate | null;
  falseCall: Rate | null;
  arguments: Rate | null;
  success: Rate | null;
  harnessErrors: number;
}

/** What was evaluated. Results compare only where `tier` and `by` are the same. */
export interface Setup {
  tier: "shortlist" | "model";
  /** The model's name; or "words", with the embedder's name if there is one. */
  by: string;
  repeats: number;
  /** The length of the list. */
  shortlist: number;
}

/** Plain JSON. */
export interface EvalReport extends Setup {
  total: Rates;
  skills: ({ name: string } & Rates)[];
  /** How often a request for `expected` went to `chosen`, most often first. */
  confusions: { expected: string; chosen: string; count: number }[];
  cases: CaseResult[];
}
