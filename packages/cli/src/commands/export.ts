import { existsSync, realpathSync } from "node:fs";
import { instructionsOf } from "@skills/core";
import { applyExport, LOCAL_COMMAND, planExport, type Reach } from "@skills/workspace/internal";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { filesText } from "../print/shipping.js";
import { openProject } from "../project/project.js";

export default async function exportSkills(given: Arguments): Promise<Outcome> {
  const needs = given.words.length > 0 ? given.words : undefined;
  const { runtime, skill: find, problems } = await openProject(given, { needs });
  const named = new Set(given.words.map((name) => find(name)));
  const listings = runtime.list({ safety: "open" }).filter(({ skill }) => named.size === 0 || named.has(skill));
  const reach = reachOf(given);
  const plan = await planExport(
    given.value("out") ?? ".agents/skills",
    listings.map(({ skill, safety_tags }) => ({
      manifest: { ...skill, safety_tags },
      instructions: instructionsOf(skill),
      reach,
    })),
  );
  const dryRun = given.has("dry-run");
  if (!dryRun) await applyExport(plan);
  const lines = filesText(
    plan.skills.map(({ folder }) => ({ path: folder })),
    dryRun,
  );
  return {
    result: { ...plan, problems },
    text: plan.skills.length > 0 ? lines.join("\n") : "There are no skills here to export.",
    failed: plan.skills.length === 0,
  };
}

/** Never npx, which would fetch whatever package has our command's name. */
function reachOf(given: Arguments): Reach {
  const flags = given.values("skills").flatMap((folder) => ["--skills", folder]);
  if (existsSync(LOCAL_COMMAND)) return { command: [LOCAL_COMMAND], flags };
  // The project has no copy of its own, so the file serves only this machine.
  return { command: ["node", realpathSync(process.argv[1]!)], flags, folder: process.cwd() };
}
