import { ToolSearchProcessor } from "@mastra/core/processors";
import type { Create } from "../workload.js";
import { agentWith, toolsOf } from "./mastra.js";

export const create: Create = (setup) => {
  const search = new ToolSearchProcessor({ tools: toolsOf(setup), search: { topK: 10, autoLoad: true } });
  return agentWith(setup, { inputProcessors: [search] });
};
