/** `unknown` means that the trace cannot tell, and `skipped` that the run never came to this question. */
export type Verdict = "yes" | "no" | "unknown" | "skipped";

export interface Finding {
  verdict: Verdict;
  /** One sentence. */
  summary: string;
  /** What the trace shows. It may quote users, pages and models. */
  evidence: string[];
  fix?: string;
  /** The `order` of the step that it is about. */
  step?: number;
}

export interface TriageOptions {
  /** The skill that the user expected to run. */
  expect?: string;
  /** Values that its input, or else that of the step which takes them, should have had. */
  expectInput?: Readonly<Record<string, unknown>>;
}
