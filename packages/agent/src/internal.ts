// What our other packages share with the agent. It is not for users.
export type { JobOptions, JobStatus, RunJob, SubmitOptions } from "./job.js";
export { membership, sceneOf } from "./scene.js";
export { isNumber, rootsOf, termsOf } from "./shortlist/terms.js";
export { type WordGaps, wordGaps } from "./word-gaps.js";
