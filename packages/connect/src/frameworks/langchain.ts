import { isRecord, SkillError } from "@skills/core";
import type { Offered } from "./offer.js";
import type { FrameworkOptions, SkillSource } from "./options.js";
import type { ToolSchema } from "./tool-schema.js";
import { createToolbox } from "./toolbox.js";

/** What a tool gets from LangChain, and in a graph from LangGraph. */
interface Config {
  signal?: AbortSignal;
  context?: unknown;
  toolCall?: { id?: string };
  state?: { messages?: { tool_calls?: { id?: string; name: string }[] }[] };
  interrupt?(question: unknown): unknown;
}

interface Fields {
  name: string;
  description: string;
  schema: ToolSchema;
  responseFormat: "content_and_artifact";
}

interface Invokable {
  invoke(input: never, config?: never): Promise<unknown>;
}

/** `tool` of `@langchain/core/tools`. Its many overloads leave no one type for the function that it takes. */
type MakeTool<Tool> = (run: never, fields: Fields) => Tool;

/** The last of those overloads also gives the kind of tool that takes one string, by a Zod schema. */
type Structured<Tool> = Exclude<Tool, { schema: { _def: unknown } }>;

/**
 * Tools for `createAgent`, LangGraph's `ToolNode` and `bindTools`. Pass LangChain's `tool` function, so that they are
 * real runnables, with callbacks and tracing. Each message's `artifact` is the whole result, or `{ error }`.
 */
export function toLangChainTools<Tool extends Invokable, Context = unknown>(
  skills: SkillSource,
  options: FrameworkOptions<Context> & { tool: MakeTool<Tool> },
): Structured<Tool>[] {
  const { tool: makeTool, ...rest } = options ?? {};
  if (typeof makeTool !== "function") {
    throw new SkillError("invalid_options", 'toLangChainTools needs { tool }. Import tool from "langchain".');
  }
  const toolbox = createToolbox(skills, rest);
  const asking = new Set(toolbox.tools.filter(({ mayAsk }) => mayAsk).map(({ name }) => name));

  async function run(tool: Offered, input: unknown, config: Config): Promise<[content: string, artifact: object]> {
    const asks = await toolbox.asks(tool, input);
    if (asks && !isFirstToAsk(config, asking)) {
      const message = `${tool.name} did not run, as only one call a turn can be approved. Call it again now.`;
      const error = new SkillError("approval_deferred", message, { skill: tool.skill.name, retryable: true });
      return [toolbox.textOf(tool, { error }), { error: error.toJSON() }];
    }
    const approved = asks ? ask(tool, input, config) : undefined;
    const request = {
      callId: config.toolCall?.id,
      signal: config.signal,
      context: config.context as Context,
      approved,
    };
    const outcome = await toolbox.call(tool, input, request);
    return [toolbox.textOf(tool, outcome), outcome.result ?? { error: outcome.error.toJSON() }];
  }

  return toolbox.tools.map((tool) => {
    const { name, description } = tool;
    const make = (schema: ToolSchema): Tool =>
      makeTool(run.bind(undefined, tool) as never, {
        name,
        description,
        schema,
        responseFormat: "content_and_artifact",
      });
    // LangChain checks arguments itself, and tells the model only that they did not match. So the tool that shows the
    // schema hands each call to a twin that takes any object, and the run says what is wrong.
    const [shown, lenient] = [make(tool.parameters), make({ type: "object", properties: {} })];
    shown.invoke = async (input, config) => {
      const message = await lenient.invoke(input, config);
      // A thrown error would end the agent wherever middleware wraps its tools.
      if (isRecord(message) && Object(message.artifact).error) message.status = "error";
      return message;
    };
    return shown as Structured<Tool>;
  });
}

/** LangGraph runs a node again from its start after each answer, which would repeat a call approved before another. */
function isFirstToAsk({ state, toolCall }: Config, asking: Set<string>): boolean {
  const calls = state?.messages?.findLast((message) => message.tool_calls?.length)?.tool_calls ?? [];
  const at = calls.findIndex(({ id }) => id === toolCall?.id);
  return !calls.slice(0, Math.max(at, 0)).some(({ name }) => asking.has(name));
}

/** Interrupts the graph, in the form that LangChain's human-in-the-loop middleware uses, so the same screens serve. */
function ask({ name, description }: Offered, args: unknown, config: Config): boolean | undefined {
  if (!config.interrupt) return undefined;
  const answer = config.interrupt({
    actionRequests: [{ name, args, description }],
    reviewConfigs: [{ actionName: name, allowedDecisions: ["approve", "reject"] }],
  });
  return Object(answer).decisions?.[0]?.type === "approve";
}
