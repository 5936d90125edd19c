import { join } from "node:path";
import {
  type ApprovalStore,
  createFileApprovals,
  createFileStore,
  createHome,
  createTraceFiles,
  defaultHome,
  type Store,
  type TraceStore,
} from "@skills/core";
import { openCluster, type StateSettings } from "./open-cluster.js";

/**
 * What the command line keeps: in the cluster that the settings name, or else on disk, where nothing is created until a
 * run starts. Leave the settings out only for the vectors, which are always on disk.
 */
export function openState(settings?: StateSettings): {
  traces: TraceStore;
  artifacts: Store;
  cache: Store;
  vectors: Store;
  approvals: ApprovalStore;
} {
  const home = defaultHome();
  const { max_bytes: maxBytes, max_age: maxAge } = settings?.traces ?? {};
  const traces = createTraceFiles(join(home, "traces"), { maxBytes, maxAge });
  let hasHome = false;
  const vectors = createFileStore(join(home, "vectors"));
  return {
    traces: {
      ...traces,
      record(event) {
        if (!hasHome) createHome(home);
        hasHome = true;
        traces.record(event);
      },
    },
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
    vectors: { ...vectors, set: async (key, text) => (createHome(home), vectors.set(key, text)) },
    approvals: createFileApprovals(join(home, "approvals")),
    ...(settings && openCluster(settings)?.stores),
  };
}
