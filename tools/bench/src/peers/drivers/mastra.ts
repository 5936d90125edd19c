import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import type { Create, Setup } from "../workload.js";
import { zodOf } from "./zod-schema.js";

export const create: Create = (setup) => agentWith(setup, { tools: toolsOf(setup) });

export function toolsOf({ tools }: Setup): Record<string, ReturnType<typeof createTool>> {
  const entries = tools.map(({ name, description, input, output, execute }) => [
    name,
    createTool({ id: name, description, inputSchema: zodOf(input), outputSchema: output && zodOf(output), execute }),
  ]);
  return Object.fromEntries(entries);
}

export function agentWith({ baseURL, model, instructions }: Setup, settings: object): ReturnType<Create> {
  const agent = new Agent({
    id: "bench",
    name: "bench",
    model: { id: `mock/${model}`, url: baseURL, apiKey: "none" },
    instructions,
    ...settings,
  });
  return async (request) => (await agent.generate(request)).text;
}
