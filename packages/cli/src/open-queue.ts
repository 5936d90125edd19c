import type { Cluster } from "@skills/cluster";
import { createQueue } from "@skills/queue";
import { openCluster, type StateSettings } from "./open-cluster.js";

/** The cluster's queue, or else the one in files. */
export function openQueue(settings: StateSettings): Cluster["queue"] {
  return openCluster(settings)?.queue ?? createQueue();
}
