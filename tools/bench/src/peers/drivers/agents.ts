// Its tool search works only on the Responses API, where the provider does the searching.
import {
  Agent,
  OpenAIChatCompletionsModel,
  Runner,
  setTraceProcessors,
  setTracingDisabled,
  tool,
} from "@openai/agents";
import { OpenAI } from "openai";
import type { Create } from "../workload.js";
import { zodOf } from "./zod-schema.js";

setTracingDisabled(true);
setTraceProcessors([]);

export const create: Create = ({ baseURL, model, instructions, tools }) => {
  const agent = new Agent({
    name: "bench",
    model: new OpenAIChatCompletionsModel(new OpenAI({ baseURL, apiKey: "none" }), model),
    instructions,
    tools: tools.map(({ name, description, input, execute }) =>
      tool({ name, description, parameters: zodOf(input), execute }),
    ),
  });
  const runner = new Runner({ tracingDisabled: true });
  return async (request) => (await runner.run(agent, request)).finalOutput;
};
