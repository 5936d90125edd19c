import {
  type Caller,
  createRuntime,
  instructionsOf,
  isSkill,
  type RunOptions,
  type Runtime,
  SkillError,
} from "@skills/core";
import { acceptsInput, checkCounts, hasEffects, mend } from "@skills/core/internal";
import { answerWith } from "./approval.js";
import { offer, type Offered } from "./offer.js";
import type { FrameworkOptions, SkillSource, ToolOutcome } from "./options.js";
import { errorText, resultText, type Served } from "./reply.js";

/** What a framework knows of one call. */
export interface ToolRequest<Context> extends Pick<RunOptions, "signal" | "caller" | "approve"> {
  callId?: string;
  context?: Context;
  /** The answer that the framework holds for exactly this call. */
  approved?: boolean;
}

/** What every adapter is made of. */
export interface Toolbox<Context> {
  tools: Offered[];
  /** Whether the framework must ask a person about this call. One that is not asked about is never approved. */
  asks(tool: Offered, input: unknown): Promise<boolean>;
  /** `input` is a value, or JSON text. It rejects only if the call is cancelled. */
  call(tool: Offered | string, input: unknown, request: ToolRequest<Context>): Promise<ToolOutcome>;
  /** What the model reads. */
  textOf(tool: Offered | string, ended: { result?: Served; error?: SkillError }): string;
}

export function createToolbox<Context>(source: SkillSource, options: FrameworkOptions<Context>): Toolbox<Context> {
  const { only: _only, prefix: _prefix, strict: _strict, maxTools: _maxTools, ...rest } = options;
  const { caller, approve, onResult, maxOutput = 40_000, ...shared } = rest;
  checkCounts({ maxOutput });
  if (approve !== undefined && approve !== "framework" && typeof approve !== "function") {
    throw new SkillError("invalid_options", 'approve must be a function, or "framework".');
  }
  const runtime = runtimeOf(source);
  const tools = offer(runtime, isSkill(source) ? { only: [source], ...options } : options);

  async function runOptions(request: ToolRequest<Context>): Promise<RunOptions> {
    const signals = [shared.signal, request.signal].filter((signal) => signal !== undefined);
    return {
      ...shared,
      signal: signals.length > 1 ? AbortSignal.any(signals) : signals[0],
      caller: request.caller ?? (typeof caller === "function" ? await callerIn(request.context!, caller) : caller),
      ...(approve === "framework" ? answerWith(request.approved, shared) : { approve: request.approve ?? approve }),
    };
  }

  async function run(tool: Offered | string, given: unknown, request: ToolRequest<Context>): Promise<ToolOutcome> {
    const about = { skill: typeof tool === "string" ? tool : tool.skill.name, callId: request.callId };
    try {
      if (typeof tool === "string") throw unknownTool(tool, tools);
      const input = inputOf(tool, given);
      return { ...about, result: await runtime.run(tool.skill.name, input, await runOptions(request)) };
    } catch (error) {
      if (error instanceof SkillError) return { ...about, error };
      throw error;
    }
  }

  return {
    tools,
    // Where the check itself fails, the run says why.
    asks: async (tool, input) => tool.mayAsk && wouldAct(tool, input).catch(() => true),
    async call(tool, input, request) {
      const outcome = await run(tool, input, request);
      await (async () => onResult?.(outcome))().catch(() => {});
      if (outcome.error?.code === "cancelled") {
        // Each framework knows a cancellation by its own signal's reason.
        request.signal?.throwIfAborted();
        shared.signal?.throwIfAborted();
      }
      return outcome;
    },
    textOf: (tool, { result, error }) =>
      error ? errorText(error) : resultText((tool as Offered).skill, result!, maxOutput),
  };
}

function inputOf({ skill }: Offered, given: unknown): unknown {
  return mend(typeof given === "string" ? parseArguments(given) : given, skill.inputs).value;
}

/** Nobody should be asked about input that the run will refuse, or about reading a SKILL.md that also has scripts. */
async function wouldAct(tool: Offered, given: unknown): Promise<boolean> {
  const [{ skill }, input] = [tool, inputOf(tool, given)];
  const onlyReads = instructionsOf(skill) && !Object(input).script && !hasEffects(skill.safety_tags ?? []);
  return !onlyReads && acceptsInput(skill, input);
}

function runtimeOf(source: SkillSource): Runtime {
  if (isSkill(source)) return createRuntime({ skills: [source] });
  return typeof Object(source).list === "function" ? (source as Runtime) : createRuntime({ skills: source as never });
}

/** A request whose caller is not found must not run as nobody, whose cached results every such request would share. */
async function callerIn<Context>(
  context: Context,
  find: (context: Context) => Caller | Promise<Caller>,
): Promise<Caller> {
  let cause: unknown;
  try {
    const found = await find(context);
    if (found !== undefined) return found;
  } catch (error) {
    cause = error;
  }
  const message = "The caller function found no caller in this request's context. Pass the context to the framework.";
  throw new SkillError("invalid_options", message, { cause });
}

function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text.trim() || "{}") ?? {};
  } catch {
    throw new SkillError("invalid_input", "The arguments are not valid JSON, or were cut off. Give one JSON object.");
  }
}

function unknownTool(name: string, tools: Offered[]): SkillError {
  const known = tools.map((tool) => tool.name).join(", ");
  return new SkillError("not_found", `There is no tool named ${JSON.stringify(name)}. The tools are: ${known}.`);
}
