import { resolve } from "node:path";
import type { Tool } from "@skills/core";
import { defaultHome } from "@skills/core/internal";
import { queueOf } from "./queue.js";
import { queueTool } from "./tool.js";
import type { Queue, QueueHost } from "./types.js";

export { queueTool };
export type { AddOptions, Handler, Job, JobList, JobState, Queue, QueueHost, WorkOptions } from "./types.js";

declare module "@skills/core" {
  interface Tools {
    queue: Queue;
  }
}

export interface QueueOptions {
  /** Jobs are kept in its folder `queue`. Default: `AGENT_SKILLS_HOME`, or `.agent-skills`. */
  home?: string;
}

/** A queue in plain files, which any number of processes may share, and a tool that gives each call its caller's jobs. */
export function createQueue(options: QueueOptions = {}): QueueHost & Tool<Queue> {
  const home = (): string => resolve(options.home ?? defaultHome());
  return queueTool({
    forCaller: (id) => queueOf(home(), id),
    work: async (handlers, workOptions = {}) => (await import("./work.js")).work(home(), handlers, workOptions),
  });
}

export default createQueue;
