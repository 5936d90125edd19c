export type { JobStatus, RunJob, SubmitOptions } from "@skills/agent/internal";
export { type Cluster, type ClusterStatus, createCluster } from "./cluster.js";
export type { ClusterOptions, S3Options } from "./options.js";
export type { ClusterRunner, WorkerOptions } from "./runs/types.js";
