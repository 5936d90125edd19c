export { BASELINE_FILE, type BaselineRecord, readBaseline, writeBaseline } from "./baseline.js";
export { type Cases, casesFilesOf, readCases } from "./cases.js";
export { type BaselineComparison, type Change as EvalChange, compareWithBaseline } from "./compare.js";
export { lastEvals, saveEval, type StoredEval } from "./last-result.js";
export { evalModel, type ModelTierOptions } from "./model-tier.js";
export { type NeighbourOptions, type RoutingNeighbour, routingNeighbours } from "./neighbours.js";
export { evalShortlist, type ShortlistTierOptions } from "./shortlist-tier.js";
export type { CaseResult, EvalCase, EvalReport, Rate as EvalRate, Rates as EvalRates } from "./types.js";
export { shareInterval } from "./statistics.js";
