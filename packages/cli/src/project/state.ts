import { join } from "node:path";
import {
  type ApprovalStore,
  createFileApprovals,
  createFileStore,
  createTraceFiles,
  type Store,
  type TraceStore,
} from "@skills/core";
import { createHome, defaultHome } from "@skills/core/internal";
import { openCluster } from "./open-cluster.js";
import type { Settings } from "../settings/fields.js";

/**
 * What the command line keeps: in the cluster that the settings name, or else on disk, where nothing is created until a
 * run starts.
 */
export function openState(settings: Settings): {
  traces: TraceStore;
  artifacts: Store;
  cache: Store;
  approvals: ApprovalStore;
} {
  const home = defaultHome();
  const { max_bytes: maxBytes, max_age: maxAge } = settings.traces ?? {};
  const traces = createTraceFiles(join(home, "traces"), { maxBytes, maxAge });
  let hasHome = false;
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
    approvals: createFileApprovals(join(home, "approvals")),
    ...openCluster(settings)?.stores,
  };
}

/** What stays on this machine's disk even with a cluster, since it can be made again. */
export function openLocalStore(name: "vectors" | "mcp"): Store {
  const home = defaultHome();
  const store = createFileStore(join(home, name));
  return { ...store, set: async (key, text) => (createHome(home), store.set(key, text)) };
}
