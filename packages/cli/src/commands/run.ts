import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openProject } from "../project/project.js";
import { readInput } from "../running/read-input.js";
import { supervise } from "../running/supervise.js";

export default async function run(given: Arguments): Promise<Outcome> {
  const [name] = given.words;
  if (!name || given.unknownFirst)
    throw new UsageError("Name the skill first, as in: agent-skills run research_note --url https://…");
  const { runtime, skill } = await openProject(given, { needs: [name], only: name });
  const chosen = skill(name);
  const input = await readInput(given, chosen);
  const showSteps = Boolean(process.stderr.isTTY) && !given.has("json");
  const result = await supervise(given, showSteps, (options) => runtime.run(chosen.name, input, options));
  const text = typeof result.output === "string" ? result.output : JSON.stringify(result.output, null, 2);
  // A SKILL.md script that failed gives a result, for what it printed, but a shell must not take it for a success.
  return { result, text, failed: result.degraded.some(({ fallback }) => fallback === "script_failed") };
}
