// What the server tells the page. Types alone, because the page imports this file too.
import type { JsonSchema, RunSummary, Trace } from "@skills/core";
import type { StoredEval, Triage, VersionHealth, WhyNotCalled } from "@skills/insights";

export interface ProjectView {
  title: string;
  hasModel: boolean;
  scenes: readonly string[];
  skills: string[];
  problems: string[];
}

export interface SkillCard {
  name: string;
  version: string;
  kind: "skill" | "workflow";
  domain?: string;
  description: string;
  safetyTags: readonly string[];
  readOnly: boolean;
}

export interface CatalogueView {
  total: number;
  domains: string[];
  skills: SkillCard[];
}

export interface FieldRow {
  name: string;
  depth: number;
  allows: string;
  presence: string;
  description: string;
}

export interface ContractView {
  schema: JsonSchema;
  allows: string;
  fields: FieldRow[];
}

export interface Release {
  version: string;
  /** Markdown. */
  notes: string;
}

export interface SkillView extends SkillCard {
  source: string;
  instruction?: string;
  tags: readonly string[];
  examples: readonly string[];
  timeout: string;
  fallbacks: string[];
  dependencies: { name: string; range?: string }[];
  disabled: boolean;
  inputs: ContractView;
  output: ContractView;
  exampleInput: unknown;
  releases: Release[];
}

export interface GraphNode {
  /** A skill or a tool goes by its own name, not its package's. */
  name: string;
  kind: "skill" | "workflow" | "tool" | "package";
  version?: string;
  dependencies: string[];
}

export interface GraphView {
  nodes: GraphNode[];
  /** Why the workspace's packages are left out. */
  warning?: string;
}

export interface RunRow extends Omit<RunSummary, "calls"> {
  steps: number;
}

export interface RunsView {
  runs: RunRow[];
  hasOlder: boolean;
}

export interface ActivityView {
  since: number;
  bucketMs: number;
  buckets: { runs: number; failed: number }[];
  tokens: number;
}

export interface RunView {
  trace: Trace;
  triage: Triage;
  whyNotCalled?: WhyNotCalled;
}

export interface HealthView {
  /** One for each skill: its highest version that has run. Those with a flag come first. */
  latest: VersionHealth[];
  total: number;
  flagged: number;
}

export interface EvalView extends Omit<StoredEval, "cases"> {
  caseCount: number;
  missCount: number;
  /** The first of the cases that went wrong. */
  misses: StoredEval["cases"];
}
