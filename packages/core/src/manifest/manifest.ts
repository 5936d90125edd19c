import type { JsonSchema } from "../schema/json-schema.js";

export type SafetyTag = "network" | "reads_files" | "reads_private" | "writes_data" | "sends_message";

/** `500ms`, `10s`, `2m`, `1h`, `7d`, or a number of milliseconds. */
export type Duration = string | number;

/** `{ $from: "article.title" }`: a value from the inputs, an earlier step, or the current `item`. */
export interface Reference {
  $from: string;
}

export interface Step {
  /** Default: the skill's name. */
  id?: string;
  skill: string;
  with?: Record<string, unknown> | Reference;
  /** Runs the step for every `item` of a list, and gives the list of outputs. */
  each?: Reference | readonly unknown[];
}

export interface Plan {
  steps: readonly Step[];
  answer?: unknown;
}

/** One rung of the fallback ladder. Rungs are tried in the order written. */
export type Rung = { retry: number } | { source: string } | { skill: string } | { cache: Duration };

/** SKILL.yaml as people write it. */
export interface ManifestFields {
  name: string;
  description: string;
  version?: string;
  domain?: string;
  tags?: readonly string[];
  examples?: readonly string[];
  instruction?: string;
  safety_tags?: readonly SafetyTag[];
  dependencies?: readonly string[];
  timeout?: Duration;
  inputs?: JsonSchema;
  parameters?: Readonly<Record<string, JsonSchema>>;
  output?: JsonSchema;
  steps?: readonly Step[];
  answer?: unknown;
  fallback?: readonly Rung[];
  /** Lets all callers share this skill's cached results and artifacts. */
  shared?: boolean;
  /** `worker` runs its code in a process of its own. `none` keeps it in the host even where that is not the default. */
  isolation?: "worker" | "none";
}

/** A checked manifest, with shorthands expanded and defaults filled in. It is plain JSON. */
export interface Manifest extends Omit<ManifestFields, "parameters"> {
  version: string;
  /** Names only. */
  dependencies: readonly string[];
  /** Those that it runs without: the optional peers in its package.json. */
  optional?: readonly string[];
  /** The semver range of each dependency that has one. */
  ranges: Readonly<Record<string, string>>;
  timeout: Duration;
  inputs: JsonSchema;
  output: JsonSchema;
}
