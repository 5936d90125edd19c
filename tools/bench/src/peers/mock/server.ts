// A chat-completions server in a process of its own. Its parent sends the next latency, and gets the tally so far.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type ChatBody, nextTurn } from "./scripts.js";

export interface Tally {
  calls: number;
  sentBytes: number;
  /** What the model had to write. */
  writtenBytes: number;
}

const noCalls = (): Tally => ({ calls: 0, sentBytes: 0, writtenBytes: 0 });
let tally = noCalls();
let latency = 0;

function complete(body: ChatBody): object {
  const turn = nextTurn(body);
  const id = ++tally.calls;
  const call = typeof turn === "string" ? undefined : { name: turn.name, arguments: JSON.stringify(turn.input) };
  tally.writtenBytes += Buffer.byteLength(call ? call.name + call.arguments : String(turn));
  const message = call
    ? { role: "assistant", content: null, tool_calls: [{ id: `call_${id}`, type: "function", function: call }] }
    : { role: "assistant", content: turn };
  return {
    id: `chatcmpl-${id}`,
    object: "chat.completion",
    created: 0,
    model: body.model,
    choices: [{ index: 0, message, finish_reason: call ? "tool_calls" : "stop" }],
    usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
  };
}

function answer(sent: Buffer): [status: number, body: object] {
  tally.sentBytes += sent.length;
  try {
    return [200, complete(JSON.parse(sent.toString()))];
  } catch (error) {
    return [400, { error: { message: (error as Error).message } }];
  }
}

const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
  const chunks: Buffer[] = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const [status, body] = answer(Buffer.concat(chunks));
    const text = JSON.stringify(body);
    response.writeHead(status, { "content-type": "application/json", "content-length": Buffer.byteLength(text) });
    if (latency > 0) setTimeout(() => response.end(text), latency);
    else response.end(text);
  });
});
server.listen({ host: "127.0.0.1", port: 0, backlog: 4096 }, () => {
  process.send!((server.address() as AddressInfo).port);
});
process.on("message", (next: number) => {
  process.send!(tally);
  [tally, latency] = [noCalls(), next];
});
process.on("disconnect", () => process.exit());
