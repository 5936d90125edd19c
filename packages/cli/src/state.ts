import { join } from "node:path";
import { createFileStore, createTraceFiles, type Store, type TraceFiles } from "@skills/core";

/** What the command line keeps on disk. Nothing is created until something is written. */
export function openState(): { traces: TraceFiles; artifacts: Store; cache: Store } {
  const home = process.env.AGENT_SKILLS_HOME || ".agent-skills";
  return {
    traces: createTraceFiles(join(home, "traces")),
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
  };
}
