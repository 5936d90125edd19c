// What our other packages share with this one. It is not for users.
export { casesFilesOf } from "./eval/cases.js";
export { saveEval } from "./eval/last-result.js";
export { shareInterval } from "./eval/statistics.js";
export { healthOf } from "./health/health.js";
export { type Contents, contentsOf, type Held } from "./replay/contents.js";
