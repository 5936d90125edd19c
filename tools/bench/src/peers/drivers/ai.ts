import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { tool, ToolLoopAgent, type ToolSet, toolSearch } from "ai";
import type { Create, Setup } from "../workload.js";
import { zodOf } from "./zod-schema.js";

export const create: Create = (setup) =>
  agentWith(setup, setup.mode === "search" ? { search_tools: toolSearch({ maxResults: 10 }) } : {});

export function agentWith(setup: Setup, extraTools: ToolSet, settings: object = {}): ReturnType<Create> {
  const { baseURL, model, instructions, tools, mode } = setup;
  const own = tools.map(({ name, description, input, output, execute }) => {
    const schemas = { inputSchema: zodOf(input), outputSchema: output && zodOf(output) };
    return [name, tool({ description, ...schemas, execute, deferLoading: mode === "search" })];
  });
  const agent = new ToolLoopAgent({
    model: createOpenAICompatible({ name: "mock", baseURL, apiKey: "none" })(model),
    instructions,
    tools: { ...extraTools, ...Object.fromEntries(own) },
    ...settings,
  });
  return async (prompt) => (await agent.generate({ prompt })).text;
}
