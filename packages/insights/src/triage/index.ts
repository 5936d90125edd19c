export type { TriageOptions, Verdict } from "./answer.js";
export { type Triage, triage, type TriageAnswer } from "./triage.js";
export { type Ranked, whyNotCalled, type WhyNotCalled, type WhyOptions } from "./why-not-called.js";
