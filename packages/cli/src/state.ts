import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFileStore, createTraceFiles, type Store, type TraceFiles } from "@skills/core";

/** What the command line keeps on disk. Nothing is created until a run starts. */
export function openState(): { traces: TraceFiles; artifacts: Store; cache: Store } {
  const home = process.env.AGENT_SKILLS_HOME || ".agent-skills";
  const { read, record } = createTraceFiles(join(home, "traces"));
  return {
    traces: {
      read,
      record(event) {
        // The folder holds users' requests and results, and must not slip into a commit.
        const created = event.type === "run.start" && mkdirSync(home, { recursive: true, mode: 0o700 });
        if (created) writeFileSync(join(home, ".gitignore"), "*\n");
        record(event);
      },
    },
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
  };
}
