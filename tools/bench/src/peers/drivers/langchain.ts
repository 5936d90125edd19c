import { ChatOpenAI } from "@langchain/openai";
import { createAgent, llmToolSelectorMiddleware, tool } from "langchain";
import type { Create } from "../workload.js";
import { zodOf } from "./zod-schema.js";

export const create: Create = ({ baseURL, model, instructions, tools, mode }) => {
  const agent = createAgent({
    model: new ChatOpenAI({ model, apiKey: "none", useResponsesApi: false, configuration: { baseURL } }),
    systemPrompt: instructions,
    tools: tools.map(({ name, description, input, execute }) =>
      tool(execute, { name, description, schema: zodOf(input) }),
    ),
    middleware: mode === "search" ? [llmToolSelectorMiddleware({ maxTools: 10 })] : [],
  });
  return async (content) => (await agent.invoke({ messages: [{ role: "user", content }] })).messages.at(-1)!.content;
};
