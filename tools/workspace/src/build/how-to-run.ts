import type { Manifest } from "@skills/core";
import { hasEffects } from "@skills/core/internal";
import { exampleOf } from "@skills/core/tooling";
import { fieldsOf } from "./readme.js";

/** How the reader of a SKILL.md reaches the skill. No command that it gives downloads anything. */
export type Reach =
  /** The words that start the command line, and the flags that make it find the skill. */
  | { command: readonly string[]; flags?: readonly string[]; folder?: string }
  /** A package, in a project that may not have the command line. */
  | { package: string };

export const LOCAL_COMMAND = "node_modules/.bin/agent-skills";

/** The Markdown that tells a coding agent how to run a skill. `safety_tags` should hold those of what it calls too. */
export function howToRun(manifest: Manifest, reach: Reach): string {
  const { name, description, instruction, inputs, output, safety_tags = [] } = manifest;
  const input = JSON.stringify(exampleOf(inputs));
  // A quoted here-document, so that the shell expands nothing in a user's text.
  const block = (command: string): string => `\`\`\`sh\n${command} <<'JSON'\n${input}\nJSON\n\`\`\``;
  const cli = (command: readonly string[], flags: readonly string[] = []): string =>
    block([...command, "run", name, ...flags, "--json", "--input", "@-"].map(quoted).join(" "));
  const ways =
    "package" in reach
      ? [
          `Run this in the root of the project that has ${reach.package} installed, with your own input as the JSON:`,
          cli([LOCAL_COMMAND]),
          `If the project has no ${LOCAL_COMMAND}, use the package itself. Do not install a package named agent-skills, or run it with npx: that is not this tool.`,
          block(`node --input-type=module -e '${scriptFor(reach.package)}' --`),
        ]
      : [
          `Run this in ${reach.folder ?? "the project's root"}, with your own input as the JSON:`,
          cli(reach.command, reach.flags),
        ];
  const approval = "Show the user the exact input, and add `--yes` before `<<` only once they have agreed to it.";
  const sections = [
    `# ${name}`,
    description,
    instruction?.trim(),
    "## Run it",
    ...ways,
    'It prints JSON. `output` is the result. If `degraded` is not empty, a fallback gave a stale or lesser result: tell the user. A failure exits with 1 and prints `{"error": {"code", "message"}}`.',
    "## Approval",
    hasEffects(safety_tags)
      ? `This skill has side effects (${safety_tags.join(", ")}), and fails with \`approval_refused\` unless it is approved. ${approval}`
      : `If it fails with \`approval_refused\`, a step has side effects. ${approval}`,
    `## Input\n\n${fieldsOf(inputs)}`,
    ...(isNested(inputs) ? [schemaBlock(inputs)] : []),
    `## Output\n\n${fieldsOf(output)}`,
    ...(isNested(output) ? [schemaBlock(output)] : []),
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** It prints what the command line would. */
function scriptFor(name: string): string {
  return [
    "",
    `import skill from ${JSON.stringify(name)};`,
    'import { json } from "node:stream/consumers";',
    'const approve = () => process.argv.includes("--yes");',
    "const result = await skill.run(await json(process.stdin), { approve }).catch((error) => ({ error }));",
    "console.log(JSON.stringify(result));",
    "process.exitCode = result.error ? 1 : 0;",
    "",
  ].join("\n");
}

function quoted(word: string): string {
  return /^[\w@./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Whether the table of its fields leaves some of it out. */
function isNested({ properties, ...rest }: Manifest["inputs"]): boolean {
  return /"(properties|items|\$ref)":/.test(JSON.stringify([Object.values(properties ?? {}), rest]));
}

function schemaBlock(schema: object): string {
  return `As JSON Schema:\n\n\`\`\`json\n${JSON.stringify(schema)}\n\`\`\``;
}
