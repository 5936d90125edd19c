import { readdirSync } from "node:fs";
import type { Scene } from "@skills/agent";
import type { JsonSchema, RuntimeOptions, SafetyLevel } from "@skills/core";
import { createContract, problemsError } from "@skills/core/internal";
import { readYaml } from "@skills/core/tooling";
import schema from "../settings.schema.json" with { type: "json" };
import type { ClusterSection } from "./sections/cluster.js";
import type { EvalSection } from "./sections/eval.js";
import type { McpSection } from "./sections/mcp.js";
import type { ServeSection } from "./sections/serve.js";
import type { TracesSection } from "./sections/traces.js";

export interface Endpoint {
  base_url?: string;
  model?: string;
  api?: "chat" | "responses";
  timeout_ms?: number;
  structured_output?: boolean;
  tool_calling?: "native" | "json";
  extra_body?: Record<string, unknown>;
}

/** agent-skills.yaml. settings.schema.json describes each field. */
export interface Settings extends ClusterSection, EvalSection, McpSection, ServeSection, TracesSection {
  skills?: string[];
  disabled?: string[];
  registry?: string;
  safety?: SafetyLevel;
  isolation?: RuntimeOptions["isolation"];
  concurrency?: number;
  max_tokens?: number;
  pause_for?: string;
  budget?: { steps?: number; tokens?: number; depth?: number };
  agent?: {
    stepwise?: boolean;
    shortlist?: number;
    max_turns?: number;
    instructions?: string;
    allow_domains?: string[];
  };
  scenes?: Record<string, Scene>;
  model?: Endpoint & { small_model?: string; fallback?: Endpoint & { model: string } };
  embedding?: { model?: string; base_url?: string; local?: string; pooling?: "mean" | "cls" };
  files?: { roots?: string[] };
  http?: {
    allow_hosts?: string[];
    allow_domains?: string[];
    timeout_ms?: number;
    max_bytes?: number;
    max_redirects?: number;
  };
  workspace?: { layers?: { folders: string[]; only?: string[] }[]; ignore?: string[] };
  config?: Record<string, Record<string, unknown>>;
}

/** The name of the working folder's settings file, if it has one. */
export function settingsFile(): string | undefined {
  const [file, other] = readdirSync(".").filter((name) => /^agent-skills\.ya?ml$/i.test(name));
  if (other)
    throw problemsError([
      { code: "invalid_settings", file, message: `${file} and ${other} both hold settings. Keep one.` },
    ]);
  return file;
}

/** The settings in the working folder, or none. It throws their problems. */
export async function readSettings(): Promise<Settings> {
  const file = settingsFile();
  if (!file) return {};
  const yaml = readYaml(file, schema as JsonSchema);
  const given = yaml.value ?? {};
  // A section whose lines are all commented out is empty, not wrong.
  for (const [key, section] of Object.entries(given)) if (section === null) delete Object(given)[key];
  const { default: validator } = await import("./settings-validator.generated.js");
  const { value, issues } = await createContract(schema as JsonSchema, validator)(given, "refuse");
  if (issues.length > 0) throw problemsError(issues.map((issue) => yaml.problem(issue, "invalid_settings")));
  return value as Settings;
}
