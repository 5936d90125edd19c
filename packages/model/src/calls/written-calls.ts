// The ways in which models write a call as text, when their server does not parse it.
import { isRecord, type ToolCall } from "@skills/core";
import { tryParse } from "@skills/core/internal";
import { asText } from "../json.js";

export type WrittenCall = Omit<ToolCall, "id">;

/** What opens a call. The last three are recognised only so that they are never shown as an answer. */
export const CALL_MARKERS = [
  "<tool_call>",
  "<function=",
  "[TOOL_CALLS]",
  "<|python_tag|>",
  "<|tool_call|>",
  "<|tool_calls_section_begin|>",
  "<｜tool▁calls▁begin｜>",
  "<｜DSML｜",
];

const CALL_KEYS = ["name", "tool", "arguments", "parameters", "type", "id"];
const NAME_THEN_ARGUMENTS = /^\{\s*"(?:name|tool)"\s*:\s*"([^"]+)"\s*,\s*"(?:arguments|parameters)"\s*:(.*)$/s;

/** Undefined unless the whole text is calls. */
export function markupCalls(text: string): WrittenCall[] | undefined {
  if (text.startsWith("<tool_call>")) return all(blocks(text, "<tool_call>", "</tool_call>"), taggedCalls);
  if (text.startsWith("<function=")) return all(blocks(text, "<function=", "</function>"), functionCall);
  const marker = CALL_MARKERS.find((opening) => text.startsWith(opening));
  return marker === undefined ? undefined : all(text.split(marker).slice(1), prefixedCalls);
}

/** One call or a list of them, as parsed JSON. An object with any other field is data, not a call. */
export function jsonCalls(value: unknown): WrittenCall[] | undefined {
  if (Array.isArray(value)) return all(value, oneCall);
  return isRecord(value) && Array.isArray(value.tool_calls) ? all(value.tool_calls, oneCall) : oneCall(value);
}

/** A call whose name is clear, though its JSON is broken. The caller mends or reports the arguments. */
export function brokenCall(text: string): WrittenCall[] | undefined {
  const [, name, rest = ""] = NAME_THEN_ARGUMENTS.exec(text) ?? [];
  // Text after the call, be it prose or a second call, would be taken for arguments.
  if (tryParse(text.slice(0, text.lastIndexOf("}") + 1)) !== undefined) return undefined;
  if (!name || /\}\s*,?\s*\{\s*"(name|tool)"\s*:\s*"[^"]+"\s*,\s*"(arguments|parameters)"/.test(rest)) return undefined;
  return [{ name, arguments: (tryParse(rest) === undefined ? rest.replace(/\}$/, "") : rest).trim() }];
}

function oneCall(value: unknown): WrittenCall[] | undefined {
  const call = isRecord(value) && isRecord(value.function) ? value.function : value;
  if (!isRecord(call) || Object.keys(call).some((key) => !CALL_KEYS.includes(key))) return undefined;
  const name = call.name ?? call.tool;
  const input = call.arguments ?? call.parameters;
  return typeof name === "string" && input !== undefined ? [{ name, arguments: asText(input) }] : undefined;
}

/** Inside markup, a name alone is a call too. */
function jsonInMarkup(text: string): WrittenCall[] | undefined {
  const value = tryParse(text);
  if (value === undefined) return brokenCall(text);
  return jsonCalls(value) ?? (isRecord(value) ? oneCall({ parameters: {}, ...value }) : undefined);
}

/** Hermes and Qwen write JSON, Qwen's coder models `<function=…>`, and GLM a name with keys and values. */
function taggedCalls(body: string): WrittenCall[] | undefined {
  const text = body.trim();
  if (text.startsWith("<function=")) return markupCalls(text);
  const [, name, pairs = ""] = /^([\w.-]+)\s*(<arg_key>.*)?$/s.exec(text) ?? [];
  if (!name) return jsonInMarkup(text);
  return withFields(name, blocks(pairs, "<arg_key>", "</arg_value>"), /^([^<]+)<\/arg_key>\s*<arg_value>(.*)$/s);
}

function functionCall(body: string): WrittenCall[] | undefined {
  const [, name, rest = ""] = /^([^>\s]+)>\s*(.*)$/s.exec(body) ?? [];
  if (!name) return undefined;
  if (rest.startsWith("{")) return [{ name, arguments: rest.trim() }];
  // The line breaks next to the tags are layout. Any other white space is the value's own.
  return withFields(name, blocks(rest, "<parameter=", "</parameter>"), /^([^>]+)>(?:\r?\n)?(.*?)(?:\r?\n)?$/s);
}

/** Llama and Granite write JSON. So does Mistral, or `NAME[ARGS]{…}`. */
function prefixedCalls(body: string): WrittenCall[] | undefined {
  const [, name, text] = /^([\w.-]+)(?:\[ARGS\])?(\{.*\})$/s.exec(body.trim()) ?? [];
  return name && text ? [{ name, arguments: text }] : jsonInMarkup(body.trim());
}

function withFields(name: string, fields: string[] | undefined, form: RegExp): WrittenCall[] | undefined {
  const entries = fields?.map((field) => form.exec(field)?.slice(1));
  if (!entries?.every((entry) => entry !== undefined)) return undefined;
  return [{ name, arguments: JSON.stringify(Object.fromEntries(entries)) }];
}

/** The insides of a text made of blocks alone. Only a call's own closing tag may be missing, as a stop word eats it. */
function blocks(text: string, open: string, close: string): string[] | undefined {
  const parts = text.split(close).map((part) => part.trimStart());
  const last = parts.pop();
  if (last && close !== "</tool_call>") return undefined;
  if (last) parts.push(last);
  return parts.every((part) => part.startsWith(open)) ? parts.map((part) => part.slice(open.length)) : undefined;
}

function all<T>(items: T[] | undefined, read: (item: T) => WrittenCall[] | undefined): WrittenCall[] | undefined {
  const calls = items?.map(read);
  return calls?.length && calls.every((call) => call !== undefined) ? calls.flat() : undefined;
}
