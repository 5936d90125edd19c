import { experimental_codeModeTool as codeModeTool } from "@ai-sdk/code-mode";
import type { Create } from "../workload.js";
import { agentWith } from "./ai.js";

export const create: Create = (setup) => {
  const callers = Object.fromEntries(setup.tools.map(({ name }) => [name, ["code_mode"]]));
  return agentWith(setup, { code_mode: codeModeTool() }, { experimental_toolCallers: callers });
};
