import { type Degradation, isRecord } from "@skills/core";
import { canonicalJson } from "@skills/core/internal";
import type { Offered } from "./offer.js";
import type { FrameworkOptions, SkillSource } from "./options.js";
import type { ToolSchema } from "./tool-schema.js";
import { createToolbox } from "./toolbox.js";

interface Message {
  role: string;
  content: unknown;
}

interface Execution<Context> {
  toolCallId: string;
  messages: readonly Message[];
  abortSignal?: AbortSignal;
  context: Context;
}

/** What the host's code and its user interface get. The model reads a text that is made from it. */
interface Result {
  output: unknown;
  degraded: Degradation[];
  traceId: string;
}

interface InputSchema {
  "~standard": { version: 1; vendor: string; validate(value: unknown): { value: unknown } };
}

export interface AiSdkTool<Context = unknown> {
  description: string;
  inputSchema: InputSchema;
  /** Never set. The SDK takes the type of `toolsContext` from it. */
  contextSchema?: {
    "~standard": {
      version: 1;
      vendor: string;
      validate(value: unknown): { value: Context };
      types?: { input: unknown; output: Context };
    };
  };
  strict?: boolean;
  needsApproval: false | ((input: unknown) => Promise<boolean>);
  execute: (input: unknown, execution: Execution<Context>) => Promise<Result>;
  toModelOutput: (call: { output: Result }) => { type: "text"; value: string };
}

/** Tools for `generateText`, `streamText` and `ToolLoopAgent` of the Vercel AI SDK. */
export function toAiSdkTools<Context = unknown>(
  skills: SkillSource,
  options: FrameworkOptions<Context> = {},
): Record<string, AiSdkTool<Context>> {
  const toolbox = createToolbox(skills, options);
  const toTool = (tool: Offered): AiSdkTool<Context> => ({
    description: tool.description,
    inputSchema: inputSchema(tool.parameters),
    // Left out unless it was asked for, as a provider with no strict mode may warn of the setting.
    ...(options.strict && { strict: tool.strict }),
    needsApproval: tool.mayAsk && ((input) => toolbox.asks(tool, input)),
    async execute(input, { toolCallId: callId, messages, abortSignal: signal, context }) {
      const approved = tool.mayAsk ? answerIn(messages, callId, tool.name, input) : undefined;
      const { result, error } = await toolbox.call(tool, input, { callId, signal, context, approved });
      if (result) return { output: result.output, degraded: result.degraded, traceId: result.traceId };
      // The SDK marks the call as failed, and gives the model the error as text.
      const text = toolbox.textOf(tool, { error });
      throw Object.assign(new Error(text, { cause: error }), { toString: () => text });
    },
    toModelOutput: ({ output }) => ({ type: "text", value: toolbox.textOf(tool, { result: output }) }),
  });
  return Object.fromEntries(toolbox.tools.map((tool) => [tool.name, toTool(tool)]));
}

/**
 * Leaves validation to the run. The SDK's own kind of schema is marked by a shared symbol, and is sent as it is, but
 * its type cannot be written without the SDK. A Standard Schema's can, but the SDK would close its maps. This is both.
 */
function inputSchema(jsonSchema: ToolSchema): InputSchema {
  const own = { [Symbol.for("vercel.ai.schema")]: true, jsonSchema, validate: undefined };
  return { ...own, "~standard": { version: 1, vendor: "agent-skills", validate: (value) => ({ value }) } };
}

/** The answer to this very call, if it has just come. A `toolApproval` setting can skip the question, so look. */
function answerIn(messages: readonly Message[], callId: string, name: string, input: unknown): boolean | undefined {
  const partsOf = (message?: Message) => (Array.isArray(message?.content) ? message.content.filter(isRecord) : []);
  const latest = messages.at(-1)?.role === "tool" ? partsOf(messages.at(-1)) : [];
  const ofCall = messages.flatMap(partsOf).filter((part) => part.toolCallId === callId);
  // Some providers give the same id to a call in each turn, so only what follows the last such call counts.
  const [call, ...after] = ofCall.slice(ofCall.findLastIndex(({ type }) => type === "tool-call"));
  if (call?.toolName !== name || canonicalJson(call.input) !== canonicalJson(input)) return undefined;
  if (after.some(({ type }) => type === "tool-result")) return undefined;
  const asked = after.filter(({ type }) => type === "tool-approval-request").map(({ approvalId }) => approvalId);
  const answer = latest.find((part) => part.type === "tool-approval-response" && asked.includes(part.approvalId));
  return answer && answer.approved === true;
}
