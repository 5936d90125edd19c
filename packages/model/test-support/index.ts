import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { ChatReply, ChatRequest, Message, Model } from "@skills/core";
import { createModel, type ModelOptions } from "@skills/model";
import { onTestFinished } from "vitest";

/** A text is sent as it is, a function is awaited, and anything else is sent as one event's JSON. */
export type StreamStep = object | string | (() => Promise<unknown>);

/** `hang` sends no more, and `drop` closes the connection. */
export type Answer =
  | { status?: number; headers?: Record<string, string>; body: unknown }
  | { events: StreamStep[]; ending?: "hang" | "drop" }
  | "hang"
  | "drop";

export interface Seen {
  url?: string;
  headers: IncomingHttpHeaders;
  body: ReturnType<typeof JSON.parse>;
  closed: Promise<unknown>;
}

export const HELLO: ChatRequest = { messages: [{ role: "user", content: "Hello" }] };
export const TIDES = { name: "tides", description: "Tide times.", parameters: { type: "object" } } as const;
export const WITH_TOOLS: ChatRequest = { ...HELLO, tools: [TIDES] };
export const AT_ONCE = { "retry-after": "0" };
export const DONE = "data: [DONE]\n\n";

export function says(message: object, choice: object = {}): Answer {
  return { body: { choices: [{ message, ...choice }], usage: { prompt_tokens: 11, completion_tokens: 3 } } };
}

export function refuses(message: string, status = 400, fields: object = {}): Answer {
  return { status, headers: AT_ONCE, body: { error: { message, ...fields } } };
}

export function chunk(delta: object, finish_reason: string | null = null): object {
  return { choices: [{ index: 0, delta, finish_reason }] };
}

/** A whole stream. A text is a piece of the content. */
export function streams(deltas: (string | object)[], finish = "stop"): Answer {
  const chunks = deltas.map((delta) => chunk(typeof delta === "string" ? { content: delta } : delta));
  return { events: [...chunks, chunk({}, finish), DONE] };
}

export function call(name: string, input: unknown = "{}", id: string | undefined = "one"): object {
  return { id, type: "function", function: { name, arguments: input } };
}

/** The request that follows a turn of calls, as it would be after the history was saved and loaded. */
export function afterCalls(message: Message & { role: "assistant" }, request = WITH_TOOLS): ChatRequest {
  const results = (message.toolCalls ?? []).map(({ id }) => ({ role: "tool", toolCallId: id, content: "06:40" }));
  return { ...request, messages: JSON.parse(JSON.stringify([...request.messages, message, ...results])) };
}

export function listen(model: Model, request = HELLO): { heard: string[]; reply: Promise<ChatReply> } {
  const heard: string[] = [];
  return { heard, reply: model.chat({ ...request, onText: (text) => heard.push(text) }) };
}

/** A loopback endpoint. It gives the answers in turn and then the last one again, or asks a function for each. */
export async function endpoint(
  answers: Answer[] | ((seen: Seen) => Answer),
  options: ModelOptions = {},
): Promise<{ server: Server; origin: string; baseUrl: string; requests: Seen[]; model: Model }> {
  const requests: Seen[] = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const seen = { url: request.url, headers: request.headers, body, closed: once(response, "close") };
    const answer = Array.isArray(answers) ? (answers[requests.length] ?? answers.at(-1)!) : answers(seen);
    requests.push(seen);
    await send(answer, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const baseUrl = `${origin}/v1`;
  return { server, origin, baseUrl, requests, model: createModel({ baseUrl, model: "large", ...options }) };
}

async function send(answer: Answer, response: ServerResponse): Promise<unknown> {
  if (answer === "drop") return response.destroy();
  if (answer === "hang") return undefined;
  if ("body" in answer) {
    const isText = typeof answer.body === "string";
    const headers = { "content-type": isText ? "text/html" : "application/json", ...answer.headers };
    return response.writeHead(answer.status ?? 200, headers).end(isText ? answer.body : JSON.stringify(answer.body));
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const step of answer.events) {
    const isRaw = typeof step === "string" || step instanceof Uint8Array;
    if (typeof step === "function") await step();
    else await new Promise((sent) => response.write(isRaw ? step : `data: ${JSON.stringify(step)}\n\n`, sent));
  }
  return answer.ending ? send(answer.ending, response) : response.end();
}
