// The floor: the smallest tool loop, with no validation, error handling or limit.
import { post } from "../worker/post.js";
import type { Create } from "../workload.js";
import { jsonSchemaOf } from "./json-schema.js";

export const create: Create = ({ baseURL, model, instructions, tools }) => {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const specs = tools.map(({ name, description, input }) => ({
    type: "function",
    function: { name, description, parameters: jsonSchemaOf(input) },
  }));
  return async (request) => {
    const messages: object[] = [
      { role: "system", content: instructions },
      { role: "user", content: request },
    ];
    for (;;) {
      const message = await post(baseURL, { model, messages, tools: specs });
      if (!message.tool_calls) return message.content;
      messages.push(message);
      for (const { id, function: call } of message.tool_calls) {
        const result = await byName.get(call.name)!.execute(JSON.parse(call.arguments));
        messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result) });
      }
    }
  };
};
