import { join } from "node:path";
import {
  type ApprovalStore,
  createFileApprovals,
  createFileStore,
  createHome,
  createTraceFiles,
  defaultHome,
  type Store,
  type TraceFiles,
} from "@skills/core";

/** What the command line keeps on disk. Nothing is created until a run starts. */
export function openState(): {
  traces: TraceFiles;
  artifacts: Store;
  cache: Store;
  vectors: Store;
  approvals: ApprovalStore;
} {
  const home = defaultHome();
  const { read, record } = createTraceFiles(join(home, "traces"));
  const vectors = createFileStore(join(home, "vectors"));
  return {
    traces: {
      read,
      record(event) {
        if (event.type === "run.start") createHome(home);
        record(event);
      },
    },
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
    vectors: { ...vectors, set: async (key, text) => (createHome(home), vectors.set(key, text)) },
    approvals: createFileApprovals(join(home, "approvals")),
  };
}
