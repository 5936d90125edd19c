import { callerId, defineTool, type Tool } from "@skills/core";
import type { Queue, QueueHost } from "./types.js";

/** Makes any implementation of the queue a tool for skills. */
export function queueTool(host: QueueHost): QueueHost & Tool<Queue> {
  const tool = defineTool({
    safety_tags: ["writes_data"],
    create: ({ caller }) => host.forCaller(callerId(caller)),
  });
  return { ...host, ...tool };
}
