import type { SkillFolder } from "@skills/core/tooling";
import type { Import } from "./imports.js";
import { commentOf, declareType } from "./schema-types.js";

/** The type declarations of a package, by file name. `index` is for those who call the skill, `types` for its executor. */
export function declarationsOf({ manifest }: SkillFolder, imports: readonly Import[]): Record<string, string> {
  const index = [
    'import type { Skill } from "@skills/core";\n',
    declareType("Input", manifest.inputs, "given"),
    declareType("Output", manifest.output, "checked"),
    `${commentOf({ description: manifest.description })}declare const skill: Skill<Input, Output>;\nexport default skill;\n`,
  ];

  const skills = imports.filter(({ kind }) => kind === "skill");
  const others = manifest.dependencies.filter((name) => !skills.some(({ dependency }) => dependency === name));
  const supplied = others.filter((name) => name !== "model" && !imports.some(({ dependency }) => dependency === name));
  const contracts = [
    ...skills.map(
      ({ dependency, package: from }) =>
        `${dependency}: { input: import("${from}").Input; output: import("${from}").Output }`,
    ),
    // What the host supplies may be a tool or a skill.
    ...supplied.map((name) => `"${name}": { input: unknown; output: unknown }`),
  ];
  const types = [
    'import type { Context as BaseContext, Tools } from "@skills/core";',
    // A tool's package adds its type to Tools.
    ...imports.filter(({ kind }) => kind === "tool").map(({ package: from }) => `import type {} from "${from}";`),
    "",
    declareType("Input", manifest.inputs, "checked"),
    declareType("Output", manifest.output, "given"),
    `type ToolName = ${others.map((name) => `"${name}"`).join(" | ") || "never"};`,
    `type Skills = { ${contracts.join("; ")} };`,
    "export type Context = BaseContext<{ [Name in ToolName]: Name extends keyof Tools ? Tools[Name] : unknown }, Skills>;\n",
  ];
  return { "index.d.ts": index.join("\n"), "types.d.ts": types.join("\n") };
}
