// A model on loopback for other frameworks' real clients. It makes the calls that a test chooses, then answers with
// their results, so the answer shows exactly what a model would have read.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export type ScriptedCall = [name: string, argumentsText: string];

interface Item {
  role?: string;
  type?: string;
  content?: unknown;
  output?: unknown;
}

export interface ModelRequest {
  messages?: Item[];
  input?: Item[] | string;
  tools?: unknown[];
  stream?: boolean;
}

export interface ScriptedEndpoint {
  env: { OPENAI_BASE_URL: string; OPENAI_API_KEY: string; AGENT_SKILLS_MODEL: string };
  requests: ModelRequest[];
  close(): void;
}

interface Turn {
  id: string;
  text: string;
  calls: { id: string; name: string; arguments: string }[];
}

/** Speaks chat completions, streamed or not, and Responses. */
export async function startScriptedEndpoint(callsFor: (prompt: string) => ScriptedCall[]): Promise<ScriptedEndpoint> {
  const requests: ModelRequest[] = [];

  function turnFor({ messages, input }: ModelRequest): Turn {
    const items = messages ?? (typeof input === "string" ? [{ role: "user", content: input }] : (input ?? []));
    const asked = items.findLastIndex(({ role }) => role === "user");
    const results = items
      .slice(asked + 1)
      .filter(({ role, type }) => role === "tool" || type === "function_call_output");
    const id = String(requests.length);
    const calls = results.length > 0 ? [] : callsFor(textOf(items[asked]?.content));
    return {
      id,
      text: results.map(({ content, output }) => textOf(content ?? output)).join("\n") || "Done.",
      calls: calls.map(([name, text], at) => ({ id: `call_${id}_${at}`, name, arguments: text })),
    };
  }

  const server = createServer(async (request, response) => {
    if (!/\/(responses|chat\/completions)$/.test(request.url!)) return void response.writeHead(404).end();
    const body = (await json(request)) as ModelRequest;
    requests.push(body);
    const reply = JSON.stringify(body.messages ? completion(turnFor(body), body.stream) : responseOf(turnFor(body)));
    response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
    response.end(body.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const OPENAI_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    env: { OPENAI_BASE_URL, OPENAI_API_KEY: "scripted", AGENT_SKILLS_MODEL: "scripted" },
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map(textOf).join("");
  return typeof content === "string" ? content : (Object(content).text ?? "");
}

function completion({ id, text, calls }: Turn, streamed?: boolean): object {
  const tool_calls = calls.map(({ id, ...call }, index) => ({ index, id, type: "function", function: call }));
  const message = { role: "assistant", ...(calls.length > 0 ? { content: null, tool_calls } : { content: text }) };
  const finish_reason = calls.length > 0 ? "tool_calls" : "stop";
  return {
    id: `chatcmpl-${id}`,
    object: streamed ? "chat.completion.chunk" : "chat.completion",
    created: 0,
    model: "scripted",
    choices: [{ index: 0, [streamed ? "delta" : "message"]: message, finish_reason }],
    usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
  };
}

function responseOf({ id, text, calls }: Turn): object {
  const status = "completed";
  const content = [{ type: "output_text", text, annotations: [] }];
  const output =
    calls.length > 0
      ? calls.map((call) => ({ ...call, type: "function_call", id: `fc_${call.id}`, call_id: call.id, status }))
      : [{ type: "message", id: `msg_${id}`, role: "assistant", status, content }];
  const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };
  return { id: `resp_${id}`, object: "response", created_at: 0, model: "scripted", status, output, usage };
}
