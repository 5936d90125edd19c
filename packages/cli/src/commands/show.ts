import { instructionsOf, type JsonSchema } from "@skills/core";
import { describeFields, describeSchema, listOf, oneLine } from "@skills/core/internal";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { columns, section } from "../print/layout.js";
import { noteProblems } from "../print/problems.js";
import { openProject } from "../project/project.js";

export default async function show(given: Arguments): Promise<Outcome> {
  const [name] = given.words;
  if (!name) throw new UsageError("Name a skill, as in: agent-skills show research_note");
  const { runtime, skill: find } = await openProject(given, { needs: [name] });
  const skill = find(name);
  const { safety_tags, readOnly } = runtime.list({ safety: "open" }).find((listing) => listing.skill === skill)!;
  const instructions = instructionsOf(skill);
  noteProblems({ problems: [], warnings: instructions?.warnings });

  const facts = {
    source: skill.source,
    domain: skill.domain,
    tags: skill.tags?.join(", "),
    safety: safety_tags.join(", ") || (readOnly ? "no side effects" : "not stated"),
    needs: skill.dependencies
      .map((each) => (Object.hasOwn(skill.ranges, each) ? `${each}@${skill.ranges[each]}` : each))
      .join(", "),
    timeout: String(skill.timeout),
    fallback: skill.fallback?.map((rung) => Object.entries(rung).flat().join(" ")).join(" → "),
    steps: skill.steps?.map((step) => step.skill).join(", "),
    files: instructions && listOf(instructions.files),
    scripts: instructions && listOf(instructions.scripts),
  };
  const sections = [
    `${skill.name} ${skill.version}`,
    oneLine(skill.description),
    skill.instruction && oneLine(skill.instruction),
    columns(Object.entries(facts).flatMap(([label, value]) => (value ? [[label, value]] : []))).join("\n"),
    section("Input:", fieldLines(skill.inputs)).join("\n"),
    section("Output:", fieldLines(skill.output)).join("\n"),
    skill.examples && section("Examples:", skill.examples).join("\n"),
    instructions && section("Instructions:", instructions.body.split("\n")).join("\n"),
  ];
  return { result: instructions ? { ...skill, instructions } : skill, text: sections.filter(Boolean).join("\n\n") };
}

function fieldLines(schema: JsonSchema): string[] {
  const rows = describeFields(schema);
  return columns(rows.length > 0 ? rows : [[describeSchema(schema), oneLine(schema.description ?? "")]]);
}
