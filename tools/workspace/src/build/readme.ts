import type { JsonSchema } from "@skills/core";
import { describeFields, describeSchema } from "@skills/core/internal";
import type { SkillFolder } from "@skills/core/tooling";
import { README_MARK } from "./output.js";

export function readmeOf({ manifest, packageJson }: SkillFolder): string {
  const { inputs, output, description, instruction, safety_tags } = manifest;
  const variable = manifest.name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const example = (inputs.required ?? []).map((name) => {
    const sample: unknown = Object(inputs.properties?.[name]).example;
    return sample === undefined ? name : `${name}: ${JSON.stringify(sample)}`;
  });
  const usage = [
    `import ${variable} from "${packageJson!.name}";\n`,
    `const { output, degraded } = await ${variable}.run({ ${example.join(", ")} });`,
  ];
  const sections = [
    `# ${packageJson!.name}`,
    README_MARK,
    description,
    instruction?.trim(),
    `\`\`\`ts\n${usage.join("\n")}\n\`\`\``,
    `## Input\n\n${fieldsOf(inputs)}`,
    `## Output\n\n${fieldsOf(output)}`,
    safety_tags && `Safety tags: ${safety_tags.join(", ") || "none"}.`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

export function fieldsOf(schema: JsonSchema): string {
  const rows = describeFields(schema).map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`,
  );
  if (rows.length === 0) return `It is ${describeSchema(schema)}. ${schema.description ?? ""}`.trim();
  return ["| Field | Value | Presence | Meaning |", "| --- | --- | --- | --- |", ...rows].join("\n");
}
