import { instructionsOf } from "@skills/core";
import { clip, oneLine } from "@skills/core/internal";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { columns } from "../print/layout.js";
import { noteProblems } from "../print/problems.js";
import { openProject } from "../project/project.js";

export default async function list(given: Arguments): Promise<Outcome> {
  const { runtime, problems } = await openProject(given, { refresh: true });
  const listings = runtime.list({ safety: "open" });
  const warnings = listings.flatMap(({ skill }) => instructionsOf(skill)?.warnings ?? []);
  noteProblems({ problems: [], warnings });
  const skills = listings
    .map(({ skill: { name, version, domain, description, source }, safety_tags }) => ({
      name,
      version,
      domain,
      description,
      safety_tags,
      source,
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const lines = columns(skills.map(({ name, version, description }) => [name, version, oneLine(description)]));
  const text = lines.map((line) => clip(line, process.stdout.columns || 160)).join("\n");
  return {
    result: { skills, problems, ...(warnings.length > 0 && { warnings }) },
    text: text || "There are no skills here. Put one in ./skills, or install one.",
  };
}
