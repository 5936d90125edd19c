import { readdirSync } from "node:fs";
import type { JsonSchema } from "@skills/core";
import { createContract, problemsError } from "@skills/core/internal";
import { readYaml } from "@skills/core/tooling";
import schema from "../../settings.schema.json" with { type: "json" };
import type { Settings } from "./fields.js";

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
  const { default: validator } = await import("./validator.generated.js");
  const { value, issues } = await createContract(schema as JsonSchema, validator)(given, "refuse");
  if (issues.length > 0) throw problemsError(issues.map((issue) => yaml.problem(issue, "invalid_settings")));
  return value as Settings;
}
