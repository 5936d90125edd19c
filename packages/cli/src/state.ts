import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ApprovalStore,
  createFileApprovals,
  createFileStore,
  createTraceFiles,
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
  const home = process.env.AGENT_SKILLS_HOME || ".agent-skills";
  const { read, record } = createTraceFiles(join(home, "traces"));
  const vectors = createFileStore(join(home, "vectors"));
  function createHome(): void {
    // The folder holds users' requests and results, and must not slip into a commit.
    if (mkdirSync(home, { recursive: true, mode: 0o700 })) writeFileSync(join(home, ".gitignore"), "*\n");
  }
  return {
    traces: {
      read,
      record(event) {
        if (event.type === "run.start") createHome();
        record(event);
      },
    },
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
    vectors: { ...vectors, set: async (key, text) => (createHome(), vectors.set(key, text)) },
    approvals: createFileApprovals(join(home, "approvals")),
  };
}
