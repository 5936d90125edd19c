import { defineTool, type Tool } from "@skills/core";
import { callerId } from "@skills/core/internal";
import type { Queue, QueueHost } from "./types.js";

/** Makes any implementation of the queue a tool for skills. */
export function queueTool(host: QueueHost): QueueHost & Tool<Queue> {
  const tool = defineTool({
    safety_tags: ["writes_data"],
    create({ caller, skill: name, version }): Queue {
      const queue = host.forCaller(callerId(caller));
      const addedBy = version === undefined ? undefined : { name, version };
      return {
        add: (kind, data, options) => queue.add(kind, data, { ...options, addedBy }),
        list: (kind) => queue.list(kind),
        cancel: (kind, id) => queue.cancel(kind, id),
        hasWorker: (kind) => queue.hasWorker(kind),
      };
    },
  });
  return { ...host, ...tool };
}
