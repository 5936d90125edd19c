// The Responses API, used without state: the provider stores nothing, and reasoning travels encrypted in the history.
import { listOf } from "../json.js";
import type { Api, Collector, StreamListener, WireCall, WireMessage, WireRequest } from "../wire.js";

/** What a message or a call needs in order to go back as the item that it was. */
interface Item {
  id?: string;
  phase?: string;
  /** The reasoning that led to it. The API refuses either of the two without the other. */
  reasoning?: object[];
}

interface OutputItem {
  id?: string;
  phase?: string | null;
  call_id?: string;
  name?: string;
  [field: string]: unknown;
}

const FEWEST_TOKENS = 16;
const BETWEEN_MESSAGES = "\n\n";

export const responses: Api = { path: "/responses", body, read, collect };

function body({ messages, tools, response_format, tool_choice, ...rest }: WireRequest): object {
  const { max_tokens, max_completion_tokens, reasoning_effort, verbosity, stream_options: _options, ...extra } = rest;
  const limit = max_completion_tokens ?? max_tokens;
  const format = response_format && {
    type: response_format.type,
    ...(response_format.json_schema && { strict: false, ...response_format.json_schema }),
  };
  const forced = Object(tool_choice).function;
  return {
    ...extra,
    input: messages.flatMap(inputItems),
    store: false,
    // Strict mode is this API's default, and would make every optional argument required.
    tools: tools?.map((tool) => ({ type: "function", ...tool.function, strict: false })),
    tool_choice: forced ? { type: "function", name: forced.name } : tool_choice,
    max_output_tokens: limit === undefined ? undefined : Math.max(Number(limit), FEWEST_TOKENS),
    reasoning: reasoning_effort ? { effort: reasoning_effort, ...Object(extra.reasoning) } : extra.reasoning,
    text: format || verbosity ? { verbosity, ...Object(extra.text), format } : extra.text,
  };
}

function inputItems({ role, content, tool_call_id, tool_calls, item }: WireMessage): object[] {
  if (role === "tool") return [{ type: "function_call_output", call_id: tool_call_id, output: content }];
  if (role !== "assistant") return [{ role, content }];
  const { id, phase, reasoning = [] }: Item = Object(item);
  const parts = [{ type: "output_text", text: content, annotations: [] }];
  const said = id
    ? { type: "message", id, role, phase, status: "completed", content: parts }
    : { role, phase, content };
  return [...(content ? [...reasoning, said] : []), ...listOf<WireCall>(tool_calls).flatMap(callItems)];
}

function callItems({ id: call_id, function: called, item }: WireCall): object[] {
  const { id, reasoning = [] }: Item = Object(item);
  return [...reasoning, { type: "function_call", id, call_id, ...called }];
}

function read(response: unknown): unknown {
  const { output, status, error, incomplete_details, usage } = Object(response);
  if (error || !Array.isArray(output)) return response;
  const texts: string[] = [];
  const calls: WireCall[] = [];
  let first: Item | undefined;
  let reasoning: object[] = [];
  // With nothing stored, reasoning that is not encrypted cannot go back, and nor can the ids that refer to it.
  const replayable = listOf(output).every(({ type, encrypted_content }) => type !== "reasoning" || encrypted_content);

  for (const { status: _status, ...entry } of listOf<OutputItem>(output)) {
    if (entry.type === "reasoning") {
      reasoning.push(entry);
      continue;
    }
    const item = { phase: entry.phase ?? undefined, ...(replayable && { id: entry.id, reasoning }) };
    reasoning = [];
    if (entry.type === "function_call") {
      calls.push({ id: entry.call_id, function: { name: entry.name, arguments: entry.arguments }, item });
    } else if (entry.type === "message") {
      first ??= item;
      texts.push(
        listOf(entry.content)
          .map((part) => part.text ?? part.refusal)
          .join(""),
      );
    }
  }
  const message = { content: texts.filter(Boolean).join(BETWEEN_MESSAGES), tool_calls: calls, item: first };
  return {
    choices: [{ message, finish_reason: finishReason(status, incomplete_details?.reason) }],
    usage: { prompt_tokens: usage?.input_tokens, completion_tokens: usage?.output_tokens },
  };
}

function finishReason(status: unknown, reason: unknown): string {
  if (status === "incomplete") return reason === "content_filter" ? reason : "length";
  return status === "failed" || status === "cancelled" ? "error" : "stop";
}

/** The last event holds the whole response, so the deltas are only for the listener. */
function collect({ hear, hearReasoning }: StreamListener): Collector {
  const items: unknown[] = [];
  let response: { output?: unknown[] } | undefined;
  let speaking: unknown;
  hearReasoning();
  return {
    add(event) {
      const { type, delta, output_index = 0, item, response: whole } = Object(event);
      if (type === "response.output_item.done") items.push(item);
      if (/^response\.(completed|incomplete|failed)$/.test(type)) response = Object(whole);
      if (!/^response\.(output_text|refusal)\.delta$/.test(type) || !delta) return;
      hear(speaking === undefined || speaking === output_index ? delta : BETWEEN_MESSAGES + delta);
      speaking = output_index;
    },
    get finished() {
      return response !== undefined;
    },
    get closed() {
      return response !== undefined;
    },
    // Some servers do not repeat the items at the end.
    reply: () => response && read({ ...response, output: response.output?.length ? response.output : items }),
  };
}
