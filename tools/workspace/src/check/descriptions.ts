import type { JsonSchema } from "@skills/core";
import { oneLine, resolveRef } from "@skills/core/internal";
import type { Workspace } from "../graph/workspace.js";
import { type Finding, inManifest, warningAt } from "./findings.js";

const WHEN_NOT = [
  /\b(do not|don['’]t|never|must not|should not|shouldn['’]t|avoid)( be)? (us|call|invok|choos|pick)/i,
  /\b(not (for|when|if|(meant|intended|suited|suitable) (for|to))|unsuitable|unless|instead)\b/i,
  /(不要|不应该?|不得|不能|不可以?|不宜|无需|不必|(?<![^，,请])别|勿|禁止|避免)[^。；，,;]{0,12}用(?!户)|不适[用合]|不用于|改用/,
];
const WHEN = [
  /\b(use[ds]?|call|invoke|choose|pick)\b[^.;]{0,30}\b(when|whenever|if|for|to|after|before)\b/i,
  /\b(useful|best|suited|suitable|good) (when|for)\b|^\s*(when|if)\b.*\b(use|call)\b/i,
  /[时后前][，,]?\s*(请|可以?|应)?(使用|调用|用)|用于|用来|适用|适合|(当|如果|若).*(使用|调用)/,
];

/** Which of the two things that a model chooses by a description leaves out. */
export function missingGuidance(description: string): ("when to use" | "when not to use")[] {
  const clauses = oneLine(description).split(/[.!?;] |[。！？；]/);
  // "Do not use for files" must not also count as saying when to use it, so only what precedes it is read for that.
  const beforeRefusal = clauses.map((clause) => WHEN_NOT.reduce((text, pattern) => text.split(pattern)[0]!, clause));
  return [
    ...(beforeRefusal.some((clause) => WHEN.some((pattern) => pattern.test(clause))) ? [] : ["when to use" as const]),
    ...(beforeRefusal.some((clause, at) => clause !== clauses[at]) ? [] : ["when not to use" as const]),
  ];
}

/** A model picks a skill and fills in its parameters from these words alone. */
export function* checkDescriptions({ skills }: Workspace): Generator<Finding> {
  for (const member of skills.values()) {
    // A SKILL.md is taken as it is.
    if (member.skill.file === member.skill.instructions?.file) continue;
    const { description, inputs } = member.skill.manifest;
    const missing = missingGuidance(description);
    if (missing.length > 0) {
      const samples = missing.map((part) => (part === "when to use" ? '"Use when …"' : '"Do not use for …"'));
      const text = `description does not say ${missing.join(" or ")} the skill. Add ${samples.join(" and ")}.`;
      yield warningAt(inManifest(member, "description"), "weak_description", text);
    }
    for (const [name, schema] of Object.entries(inputs.properties ?? {})) {
      const own: JsonSchema = Object(schema);
      const field = { ...Object(own.$ref && resolveRef(inputs, own.$ref)), ...own };
      if (["description", "example", "examples", "enum", "const"].some((key) => (field[key] ?? "") !== "")) continue;
      const text = `the parameter ${name} has no description, example or enum. Add one, so that a model can fill it in.`;
      yield warningAt(inManifest(member, "inputs", "properties", name), "weak_description", text);
    }
  }
}
