import { type RunOptions, SkillError } from "@skills/core";
import type { Offered } from "./offer.js";
import type { SkillSource, ToolOptions } from "./options.js";
import type { ToolSchema } from "./tool-schema.js";
import { createToolbox } from "./toolbox.js";

/** For one request, in place of those given at set-up. Both signals apply. */
type RequestOptions = Pick<RunOptions, "caller" | "signal" | "approve">;

interface Definition {
  name: string;
  description: string;
  parameters: ToolSchema;
}

interface Call {
  id: string;
  name: string;
  arguments: unknown;
}

interface ChatCall {
  id: string;
  function?: { name: string; arguments: string };
}

type Runnable = (text: string, runner: { controller: AbortController }) => Promise<string>;

interface Tools {
  /** Whether a tool is one of these. `run` answers a call to any other with `not_found`, so take your own out first. */
  has(name: string): boolean;
}

export interface OpenAiChatTools extends Tools {
  /** For `create` and `stream`, and for `runTools`, which calls the functions itself. */
  tools: { type: "function"; function: Definition & { strict?: boolean; function: Runnable } }[];
  /** Runs a message's `tool_calls`, and gives the messages that answer them. */
  run(
    calls: readonly ChatCall[] | null | undefined,
    options?: RequestOptions,
  ): Promise<{ role: "tool"; tool_call_id: string; content: string }[]>;
}

export interface OpenAiResponsesTools extends Tools {
  tools: (Definition & { type: "function"; strict: boolean })[];
  /** Runs the function calls in a response's `output`, and gives the items that answer them. */
  run(
    output: readonly { type?: string | null }[],
    options?: RequestOptions,
  ): Promise<{ type: "function_call_output"; call_id: string; output: string }[]>;
}

/** Tools for the chat completions of the `openai` client, or of any client of that API. */
export function toOpenAiChatTools(skills: SkillSource, options: ToolOptions = {}): OpenAiChatTools {
  const { offered, has, answer } = createAnswerer(skills, options);
  return {
    has,
    tools: offered.map(({ name, description, parameters, strict }) => {
      const run: Runnable = async (text, { controller: { signal } }) =>
        (await answer([{ name, arguments: text }], { signal }))[0]!;
      const definition = { name, description, parameters, ...(strict && { strict }), function: run };
      return { type: "function", function: definition };
    }),
    async run(toolCalls, request) {
      const calls = (toolCalls ?? []).flatMap((call) => (call.function ? { ...call.function, id: call.id } : []));
      const texts = await answer(calls, request);
      return calls.map(({ id }, at) => ({ role: "tool", tool_call_id: id, content: texts[at]! }));
    },
  };
}

/** Tools for the Responses API of the `openai` client. */
export function toOpenAiResponsesTools(skills: SkillSource, options: ToolOptions = {}): OpenAiResponsesTools {
  const { offered, has, answer } = createAnswerer(skills, options);
  return {
    has,
    tools: offered.map(({ name, description, parameters, strict }) => {
      return { type: "function", name, description, parameters, strict };
    }),
    async run(output, request) {
      const items = output.filter(({ type }) => type === "function_call") as (Call & { call_id: string })[];
      const calls = items.map((item) => ({ ...item, id: item.call_id }));
      const texts = await answer(calls, request);
      return calls.map(({ id }, at) => ({ type: "function_call_output", call_id: id, output: texts[at]! }));
    },
  };
}

interface Answerer extends Tools {
  offered: Offered[];
  answer(calls: (Omit<Call, "id"> & { id?: string })[], request?: RequestOptions): Promise<string[]>;
}

function createAnswerer(skills: SkillSource, options: ToolOptions): Answerer {
  if (typeof options.approve === "string" || typeof options.caller === "function") {
    const fix = "Give approve a function, and pass each request's caller to run.";
    throw new SkillError("invalid_options", `The openai client has no approval flow and no context. ${fix}`);
  }
  const toolbox = createToolbox(skills, options);
  const byName = new Map(toolbox.tools.map((tool) => [tool.name, tool]));
  return {
    offered: toolbox.tools,
    has: (name) => byName.has(name),
    async answer(calls, { caller, signal, approve } = {}) {
      const runs = calls.map(({ id: callId, name, arguments: input }) => async () => {
        const tool = byName.get(name) ?? name;
        return toolbox.textOf(tool, await toolbox.call(tool, input, { callId, caller, signal, approve }));
      });
      if (!calls.some(({ name }) => byName.get(name)?.hasEffects)) return Promise.all(runs.map((run) => run()));
      // A write and the calls around it keep the model's order, and a person gets one question at a time.
      const texts: string[] = [];
      for (const run of runs) texts.push(await run());
      return texts;
    },
  };
}
