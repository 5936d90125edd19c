import type { Caller } from "./caller.js";
import type { SkillError } from "./errors.js";
import type { MemoEntry } from "./run/memo.js";
import type { JsonSchema } from "./schema/json-schema.js";
import type { Tools } from "./tool.js";

/** One fallback that served a result. */
export interface Degradation {
  skill: string;
  /** `retry`, `cache`, `source:NAME`, `skill:NAME`, or the name given to `context.degrade`. */
  fallback: string;
  reason: string;
}

export interface CallResult<Output = unknown> {
  output: Output;
  /** Empty when the result is fresh and whole. It includes the fallbacks of nested calls. */
  degraded: Degradation[];
}

export interface GenerateOptions {
  /** The reply must be JSON of this shape. Define it once, outside the executor: its validator is cached. */
  schema?: JsonSchema;
  /** Use the cheaper model. */
  small?: boolean;
  /** The template to send. Default: `prompt.md`. */
  template?: string;
}

type Contracts = Record<string, { input: unknown; output: unknown }>;

/** What an executor gets. Each attempt has its own, and it stops working when the attempt ends. */
export interface Context<Declared = Tools & Record<string, unknown>, Skills extends Contracts = Contracts> {
  readonly taskId: string;
  /** The user's request, when the run began with one. */
  readonly originalQuery: string | undefined;
  /** Short records of the steps that ended before this call, and of this call's own nested calls. */
  readonly memo: Record<string, MemoEntry>;
  /** Only the tools that the skill declares. */
  readonly tools: Declared;
  /** The most tokens that one model reply may hold. */
  readonly maxTokens: number;
  readonly caller: Caller | undefined;
  /** Aborts on timeout or cancellation, and when the attempt ends. */
  readonly signal: AbortSignal;
  /** This skill's own settings. */
  readonly config: Readonly<Record<string, unknown>>;
  /** The same for every attempt of this call, and for the same call in a run with the same `taskId`. */
  readonly idempotencyKey: string;
  /** Calls a skill that this one declares. */
  run<Name extends keyof Skills & string>(
    skill: Name,
    input: Skills[Name]["input"],
  ): Promise<CallResult<Skills[Name]["output"]>>;
  /** Vouches that this attempt has had no side effect yet, so it may fall back: `throw context.beforeEffect(error)`. */
  beforeEffect(error: unknown): SkillError;
  /** The full value behind a memo entry. */
  recall(id: string): Promise<unknown>;
  /** Runs when the attempt ends, however it ends; the last one deferred runs first. */
  defer(cleanup: () => unknown): void;
  /** Marks the result as lesser, for a fallback that the executor takes by itself. */
  degrade(fallback: string, reason: string): void;
  /** Renders one of the skill's Jinja templates: `prompt.md` by default, or a `*.j2` file beside it. */
  render(fields: object, template?: string): Promise<string>;
  /** Sends a rendered template to the model. With a schema it returns validated JSON, asking once more if need be. */
  generate<Reply = string>(fields: object, options?: GenerateOptions): Promise<Reply>;
}
