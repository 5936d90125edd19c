import { createCodeMode } from "@mastra/core/tools";
import { LocalSandbox } from "@mastra/core/workspace";
import type { Create } from "../workload.js";
import { agentWith, toolsOf } from "./mastra.js";

export const create: Create = (setup) => {
  const { tool, instructions } = createCodeMode({ tools: toolsOf(setup), sandbox: new LocalSandbox() });
  return agentWith(setup, { instructions: [setup.instructions, instructions], tools: { execute_typescript: tool } });
};
