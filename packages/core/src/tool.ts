import type { Caller } from "./caller.js";
import type { SafetyTag } from "./manifest/manifest.js";
import type { Model } from "./model.js";
import type { Workbench } from "./planner/workbench.js";

/** The type of each tool, by name. Add your own with `declare module "@skills/core" { interface Tools { db: Db } }`. */
export interface Tools {
  model: Model;
}

/** What a tool knows of the call that it is made for. */
export interface ToolRequest {
  skill: string;
  /** The skill's version. The agent has none. */
  version?: string;
  caller: Caller | undefined;
  /** Aborts when the call ends, for any reason. */
  signal: AbortSignal;
  defer(cleanup: () => unknown): void;
  /** A new workbench on the skills that this one declares, for a tool that plans, as `agent` does. */
  workbench(): Workbench;
}

export interface ToolDefinition<T> {
  /** A skill that declares this tool inherits these. */
  safety_tags?: readonly SafetyTag[];
  create(request: ToolRequest): T | Promise<T>;
}

const BRAND: unique symbol = Symbol.for("agent-skills.Tool");

export type Tool<T = unknown> = ToolDefinition<T> & { readonly [BRAND]: true };

/** What a host supplies: for each name, one shared value, or a `defineTool` that makes one for each call. */
export type HostTools = { [Name in keyof Tools]?: Tools[Name] | Tool<Tools[Name]> } & Record<string, unknown>;

/** The default export of a tool package. A runtime calls it once, unless the host supplies that tool itself. */
export type ToolFactory = () => unknown;

export function defineTool<T>(definition: ToolDefinition<T>): Tool<T> {
  return { ...definition, [BRAND]: true };
}

export function toTool(value: unknown): Tool {
  return Object(value)[BRAND] === true ? (value as Tool) : defineTool({ create: () => value });
}
