export { type Cluster, type ClusterStatus, createCluster } from "./cluster.js";
export type { ClusterOptions, S3Options } from "./options.js";
export type { RunJob } from "./runs/call.js";
export type { ClusterRunner, RunStatus, SubmitOptions, WorkerOptions } from "./runs/types.js";
