export { type CandidateOptions, findCandidates } from "./find-candidates.js";
export { freeze, type FreezeOptions } from "./freeze.js";
export type { Candidate, Candidates, Frozen, FrozenInput, SampleRun, Skipped } from "./types.js";
