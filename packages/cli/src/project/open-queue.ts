import type { Cluster } from "@skills/cluster";
import { createQueue } from "@skills/queue";
import { openCluster } from "./open-cluster.js";
import type { Settings } from "../settings/fields.js";

/** The cluster's queue, or else the one in files. */
export function openQueue(settings: Settings): Cluster["queue"] {
  return openCluster(settings)?.queue ?? createQueue();
}
