// Requests in the OpenAI message format: chat completions and Responses.
import { termsOf } from "@skills/agent/internal";
import { isRecord } from "@skills/core";
import { sha256 } from "@skills/core/internal";
import type { Requests } from "./requests.js";

type Fields = Record<string, unknown>;

/** The messages of a record, with the reply if that was logged beside them. */
export function messagesIn(record: unknown): Fields[] | undefined {
  if (Array.isArray(record)) return record.some((item) => Object(item).role) ? record.filter(isRecord) : undefined;
  if (!isRecord(record)) return undefined;
  const { messages, input } =
    [record, record.body, record.request].map(Object).find((each) => each.messages ?? each.input) ?? {};
  const asked = messages ?? (typeof input === "string" ? [{ role: "user", content: input }] : input);
  const response = Object(record.response ?? record);
  const reply = [response.choices?.[0]?.message, response.output].flat();
  return Array.isArray(asked) ? [...asked, ...reply].filter(isRecord) : undefined;
}

export function textIn(content: unknown): string {
  if (Array.isArray(content)) return content.map(textIn).join(" ");
  const text = isRecord(content) ? content.text : content;
  return typeof text === "string" ? text : "";
}

export function callsIn(message: Fields): string[] {
  const calls = [message.tool_calls, message.function_call, message.type === "function_call" && message]
    .flat()
    .map(Object);
  return calls.map((call) => (call.function ?? call.custom ?? call).name).filter((name) => typeof name === "string");
}

export const isUser = ({ role }: Fields): boolean => /^\W*(user|human)\W*$/i.test(String(role).normalize("NFKC"));

/** Too short to say what it wants by itself, as "thanks" and "and in Paris?" are. */
function isFollowUp(text: string): boolean {
  return text.length < 60 && termsOf(text).length <= (/\p{sc=Han}/u.test(text) ? 4 : 2);
}

/** Adds each user turn with the tools called for it. A log of API calls repeats the history, which counts once. */
export function conversationReader(requests: Requests): (messages: readonly Fields[]) => void {
  /** The conversations that a later record may continue, by digest. */
  const open = new Map<string, number>();
  return (messages) => {
    const digests: string[] = [];
    for (const message of messages) {
      const said = isUser(message) ? textIn(message.content) : [message.role, callsIn(message)].join();
      digests.push(sha256(`${digests.at(-1)} ${said}`).slice(0, 16));
    }
    const known = digests.slice(0, -1).findLastIndex((digest) => open.get(digest));
    if (known >= 0) open.set(digests[known]!, open.get(digests[known]!)! - 1);
    if (messages.length > 0) open.set(digests.at(-1)!, (open.get(digests.at(-1)!) ?? 0) + 1);

    const turns: { text: string; at: number; calls: string[]; fresh: string[] }[] = [];
    for (const [at, message] of messages.entries()) {
      const text = isUser(message) ? textIn(message.content) : "";
      if (text.trim() && (turns.length === 0 || !isFollowUp(text))) turns.push({ text, at, calls: [], fresh: [] });
      const turn = turns.at(-1);
      const calls = callsIn(message).filter((name) => !turn?.calls.includes(name));
      turn?.calls.push(...calls);
      if (at > known) turn?.fresh.push(...calls);
    }
    for (const { text, at, fresh } of turns) requests.add(text, fresh, at > known ? 1 : 0);
  };
}
