export { readLog } from "./read-log.js";
export { type Cluster, recommend, type Recommendation, type RecommendOptions } from "./recommend.js";
export { type LoggedRequest, Requests } from "./requests.js";
