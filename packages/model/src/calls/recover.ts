import { type ChatReply, type ChatRequest, type Message, SkillError, type ToolCall } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { newCallId } from "../call-id.js";
import { unfenced } from "../json.js";
import { amended } from "../reply.js";
import { CALL_MARKERS, jsonCalls, markupCalls, type WrittenCall } from "./written-calls.js";

/** In any other request, call markup is only text that the model was asked to write. */
export function expectsCalls({ tools, messages }: ChatRequest): boolean {
  return Boolean(tools?.length) || messages.some(({ role }) => role === "tool");
}

export function firstMarker(text: string, markers: readonly string[]): number {
  const places = markers.map((marker) => text.indexOf(marker)).filter((at) => at >= 0);
  return places.length > 0 ? Math.min(...places) : -1;
}

export function withIds(calls: WrittenCall[]): ToolCall[] {
  return calls.map((call) => ({ id: newCallId(), ...call }));
}

/** Text becomes calls only if all of it is calls to offered tools. Other markup for a call never passes as an answer. */
export function recoverCalls(reply: ChatReply, request: ChatRequest): ChatReply {
  const { content, toolCalls } = reply.message;
  if (!expectsCalls(request)) return reply;
  const text = unfenced(content);
  const calls = /^[{[]\s*["{]/.test(text) ? jsonCalls(tryParse(text)) : markupCalls(text);
  if (calls?.every(({ name }) => request.tools?.some((tool) => tool.name === name))) {
    if (toolCalls) return amended(reply, { content: "" }, "removed a call's copy from the text");
    if (isEcho(text, request.messages)) return reply;
    return amended(reply, { content: "", toolCalls: withIds(calls) }, "recovered a call from the text");
  }

  const at = firstMarker(content, CALL_MARKERS);
  if (at < 0) return reply;
  const [before, markup] = [content.slice(0, at), content.slice(at).trimEnd()];
  if (isQuoted(before) || isEcho(markup, request.messages)) return reply;
  // Prose that goes on after the markup is talking about it.
  if (before.trim() && !reply.truncated && !/[>}\]]$/.test(markup)) return reply;
  if (toolCalls || reply.truncated) return amended(reply, { content: before }, "removed call markup from the text");
  throw unreadableCall(reply);
}

export function unreadableCall({ model }: ChatReply): SkillError {
  const problem = `${model} wrote a tool call as text, and it is not just a call to a tool on offer, so it was not run.`;
  const fix =
    "The server's tool parser may not match the model: check vLLM's --tool-call-parser or llama.cpp's --jinja. " +
    'toolCalling: "json" works best on a server that enforces response_format.';
  return new SkillError("invalid_model_output", `${problem} ${fix}`);
}

/** Inside code, quotation marks or a block quote. */
function isQuoted(before: string): boolean {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  return before.split("`").length % 2 === 0 || /^\s*>|["'“‘「]$/.test(line);
}

/** A model that repeats a page or a file is quoting it, and the page must not get its call that way. */
function isEcho(text: string, messages: readonly Message[]): boolean {
  // Results are often JSON, where the same text has escapes.
  const bare = (written: string) => written.replace(/\\+[nrt]|[\s\\]/g, "");
  const wanted = bare(text);
  return messages.some(({ role, content }) => (role === "tool" || role === "user") && bare(content).includes(wanted));
}
