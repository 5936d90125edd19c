import type { CallResult, Context } from "./context.js";
import type { SkillError } from "./errors.js";
import type { Manifest } from "./manifest/manifest.js";
import type { Usage } from "./run/budget.js";
import type { RunOptions, RuntimeSettings } from "./run/options.js";
import type { Contract } from "./schema/contract.js";
import type { JsonSchema } from "./schema/json-schema.js";
import type { ToolFactory } from "./tool.js";

export type Execute<Input = unknown, Output = unknown, C = Context> = (
  context: C,
  input: Input,
) => Output | Promise<Output>;

/** What a function in `sources` may say of itself, in its properties. */
export interface SourceTraits {
  /** False passes its rung over, with no event and no error. Default: it applies. */
  applies?(config: Context["config"], input: unknown): boolean;
  /** Its result is as good as the executor's, so the `cache` rung may serve it later. Default: false. */
  cacheable?: boolean;
}

/** What execute.ts exports. */
export interface Executor<Input = unknown, Output = unknown, C = Context> {
  default: Execute<Input, Output, C>;
  /** Gives the input for a `retry` rung. */
  narrow?: (input: Input, error: SkillError) => Input | Promise<Input>;
  /** The functions that `source` rungs name. */
  sources?: Record<string, Execute<Input, Output, C> & SourceTraits>;
}

export interface RunResult<Output = unknown> extends CallResult<Output> {
  traceId: string;
  usage: Usage;
  /** Faults beside the run that did not fail it, such as a cleanup that threw or a full disk. */
  warnings: string[];
}

export const PARTS: unique symbol = Symbol.for("agent-skills.Skill");

/** What a library's schemas, such as Zod's, do beyond checking. Both run inside the attempt, and throw a SkillError. */
export interface Parsers {
  /** Turns the checked input, which is JSON, into the value that the skill gets. */
  input?(checked: unknown): Promise<unknown>;
  /** Turns what the skill returned into its output. */
  output?(returned: unknown): Promise<unknown>;
  /** What `output` takes. */
  returns?: JsonSchema;
}

/** What the runtime needs of a skill beyond its manifest. */
export interface SkillParts {
  input: Contract;
  output: Contract;
  parsers?: Parsers;
  /** The contract for a schema that the executor gives to `generate`. */
  contractFor(schema: JsonSchema): Contract;
  /** Jinja sources by file name. */
  templates: Readonly<Record<string, string>>;
  /** Loads and checks the code, once. Absent for a workflow or a prompt-only skill. */
  executor?: () => Promise<Executor>;
  /** Where an isolated process finds the code: a source file, or the URL of a built entry. Absent for a skill defined in code. */
  home?: { file: string } | { entry: string | undefined };
  /** The dependencies that the skill's own package resolved. */
  resolved: Readonly<Record<string, Skill | ToolFactory>>;
  /** The user has approved its side effects in advance, as for a trusted MCP server. No manifest can say this. */
  trusted?: boolean;
  /** Each call needs approval even at the level `open`, as a SKILL.md's script does. */
  alwaysAsks?: boolean;
}

export interface Skill<Input = unknown, Output = unknown> extends Readonly<Manifest> {
  /** The file or package that it came from. */
  readonly source: string;
  readonly [PARTS]: SkillParts;
  /** Runs the skill with no set-up. A host with its own tools or several skills uses `createRuntime`. */
  run(input: Input, options?: RunOptions & RuntimeSettings): Promise<RunResult<Output>>;
}

export function isSkill(value: unknown): value is Skill {
  return typeof value === "object" && value !== null && PARTS in value;
}

/** The prompt.md of a skill that calls no model, which the agent reads beside the skill's result. */
export function guidanceOf(skill: Skill): string | undefined {
  return skill.dependencies.includes("model") ? undefined : skill[PARTS].templates["prompt.md"]?.trim() || undefined;
}

/** The skills that its own package brought with it, which no catalogue need list. */
export function packagedSkillsOf(skill: Skill): Skill[] {
  return Object.values(skill[PARTS].resolved).filter(isSkill);
}
