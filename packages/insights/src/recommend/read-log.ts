import { isRecord, SkillError } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { conversationReader, callsIn, isUser, messagesIn, textIn } from "./conversations.js";
import { linesOf } from "./lines.js";
import type { Requests } from "./requests.js";

const TEXT_FIELDS = ["request", "prompt", "query", "question", "text"];
const NOT_A_RECORD = /^(```|\/\/|# )/;

/** Adds a log's requests, and gives a warning for the lines that it left out. Its first line tells its format,
 * comments and code fences aside. */
export async function readLog(
  requests: Requests,
  bytes: AsyncIterable<Uint8Array>,
  { name, encoding }: { name: string; encoding?: string },
): Promise<string[]> {
  const read = recordReader(requests);
  let isJson: boolean | undefined;
  let [number, good, bad, firstBad] = [0, 0, 0, 0];
  for await (const lines of linesOf(bytes, name, encoding)) {
    for (const whole of lines) {
      number++;
      const line = whole.trim();
      if (!line || (isJson !== false && NOT_A_RECORD.test(line))) continue;
      if (isJson === undefined && /^[[{\s]+$/.test(line)) {
        const fix = `Write one record a line, as jq -c '${line.startsWith("[") ? ".[]" : "."}' does.`;
        throw new SkillError("invalid_file", `${name}:${number}: this JSON is spread over several lines. ${fix}`);
      }
      isJson ??= /^(\{\s*["']|\[\s*[[{])/.test(line) || /\.(jsonl?|ndjson)(\.gz)?$/i.test(name);
      if (!isJson) requests.add(line);
      else if (read(tryParse(line))) good++;
      else if (bad++ === 0) firstBad = number;
    }
  }
  if (bad === 0) return [];
  const form = 'A line should be JSON such as {"messages": [{"role": "user", "content": "…"}]}.';
  if (good === 0) throw new SkillError("invalid_file", `${name}:${firstBad}: no line holds a request. ${form}`);
  return [`${name}:${firstBad}: this line${bad > 1 ? ` and ${bad - 1} more were` : " was"} left out. ${form}`];
}

/** Gives false for a record of no known form. */
function recordReader(requests: Requests): (record: unknown) => boolean {
  const addConversation = conversationReader(requests);
  /** Where messages or events have a line each, calls belong to the request before them. */
  let current = "";
  const begin = (text: string): void => requests.add((current = text));

  function read(record: unknown, nested = false): boolean {
    const messages = messagesIn(record);
    if (messages && !messages.some((message) => isUser(message) && textIn(message.content))) return false;
    if (messages) addConversation(messages);
    else if (typeof record === "string") requests.add(record);
    else if (Array.isArray(record)) return !nested && record.map((item) => read(item, true)).includes(true);
    else if (!isRecord(record)) return false;
    else if (record.traceId && record.type) {
      if (record.type === "run.start" && !record.resumes) begin(textIn(record.request));
      if (record.type === "step.start" && !record.parent) requests.add(current, [String(record.skill)], 0);
    } else if (isUser(record)) begin(textIn(record.content));
    else if (record.role) requests.add(current, callsIn(record), 0);
    else {
      const text = TEXT_FIELDS.map((field) => textIn(record[field])).find(Boolean);
      if (text) requests.add(text);
      return Boolean(text);
    }
    return true;
  }
  return read;
}
