import { isRecord } from "@skills/core";
import { listOf } from "../json.js";
import { textOf } from "../reply.js";
import type { Api, Collector, StreamListener, WireCall, WireMessage } from "../wire.js";
import { collectCalls } from "./call-deltas.js";

interface Choice {
  index?: number;
  delta?: WireMessage;
  finish_reason?: string | null;
  usage?: unknown;
}

/** These arrive in pieces. Any other text, such as the role, arrives whole, and often again in every chunk. */
const IN_PIECES = ["refusal", "reasoning", "reasoning_content", "reasoning_text"];

export const completions: Api = { path: "/chat/completions", body: (body) => body, read: (body) => body, collect };

function collect({ hear, hearReasoning }: StreamListener): Collector {
  const calls = collectCalls();
  const fields = new Map<string, unknown>();
  let content: string | undefined;
  let finishReason: string | undefined;
  let usage: unknown;

  function addDelta({ content: piece, tool_calls, ...others }: WireMessage): void {
    for (const [name, value] of Object.entries(others)) {
      if (value !== null) fields.set(name, joined(name, fields.get(name), value));
    }
    if (others.reasoning || others.reasoning_content) hearReasoning();
    for (const call of listOf<WireCall>(tool_calls)) calls.add(call);
    const text = textOf(piece);
    content = (content ?? "") + text;
    if (text) hear(text);
  }

  return {
    add(chunk) {
      const { choices, usage: counted } = Object(chunk);
      const choice = listOf<Choice>(choices).find(({ index }) => !index);
      usage = counted ?? choice?.usage ?? usage;
      if (isRecord(choice?.delta)) addDelta(choice.delta);
      finishReason = choice?.finish_reason || finishReason;
    },
    get finished() {
      return finishReason !== undefined;
    },
    closed: false,
    reply() {
      if (content === undefined) return { choices: [] };
      const message = { ...Object.fromEntries(fields), content, tool_calls: calls.list() };
      return { choices: [{ message, finish_reason: finishReason }], usage };
    },
  };
}

function joined(name: string, before: unknown, value: unknown): unknown {
  if (typeof value === "string" && IN_PIECES.includes(name)) return `${before ?? ""}${value}`;
  if (!Array.isArray(before) || !Array.isArray(value)) return value;
  // OpenRouter streams each entry of `reasoning_details` in pieces, and its signature holds only for the whole.
  for (const entry of listOf(value)) {
    const last = before.at(-1);
    const field = ["text", "summary"].find((key) => typeof last?.[key] === "string");
    if (!field || last.type !== entry.type || last.index !== entry.index) before.push(entry);
    else Object.assign(last, entry, { [field]: last[field] + (entry[field] ?? "") });
  }
  return before;
}
