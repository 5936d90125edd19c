import { realpathSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Instructions, Manifest, Problem } from "@skills/core";
import { fullVersion, INSTRUCTIONS_FOLDER, listOf } from "@skills/core/internal";
import { readSkillMdFolder } from "@skills/core/tooling";
import { stringify } from "yaml";
import { specNameOf } from "../build/skill-md.js";
import { readWorkspace } from "../graph/workspace.js";
import { type NewPlan, packageNameIn, planSkills, splitPath } from "./new-skill.js";
import { jsonText, linesText } from "./scaffold.js";
import { FIRST_VERSION } from "./skill-package.js";

interface ImportOptions {
  /** A folder in the agentskills.io format, or its SKILL.md. */
  source: string;
  /** DOMAIN/NAME. Default: `imported`, and the skill's own name. */
  path?: string;
}

interface ImportPlan extends NewPlan {
  warnings: Problem[];
}

/** The repository's test run would start these, and nobody has approved them. */
const FOREIGN_TEST = /\.(test|spec)\.[cm]?[jt]sx?$/;
/** An SPDX expression, rather than a sentence. */
const LICENCE_ID = /^\(?[\w.+-]+( (AND|OR|WITH) [\w.+-]+)*\)?$/;

/** Plans a package around a copy of a SKILL.md folder. `applyNew` writes it. */
export async function planImport(root: string, { source, path }: ImportOptions): Promise<ImportPlan> {
  const read = await readSkillMdFolder(source);
  const { folder, instructions } = read;
  const { file, fields } = instructions;
  const warnings = [...instructions.warnings];
  const warn = (text: string): void => void warnings.push({ code: "invalid_skill", file, message: `${file}: ${text}` });

  const { domain, name } = splitPath(path ?? `imported/${read.manifest.name}`);
  const stated = read.manifest.version;
  const version = stated === "0.0.0" ? FIRST_VERSION : fullVersion(stated);
  if (version !== stated && stated !== "0.0.0")
    warn(`its version is ${stated}, and a package needs three parts. It is imported as ${version}.`);
  const tests = instructions.files.filter((each) => FOREIGN_TEST.test(each));
  if (tests.length > 0) warn(`its own tests are left out, as this repository would run them: ${listOf(tests)}.`);
  const kept = instructions.files.filter((each) => !FOREIGN_TEST.test(each));

  // The folder may be in use here already, under the very name that its package takes.
  const workspace = await readWorkspace(root);
  const inUse = [...workspace.members.values()].find((member) => member.folder === realpathSync(folder));
  const others = <Key, Value>(map: ReadonlyMap<Key, Value>): Map<Key, Value> =>
    new Map([...map].filter(([, member]) => member !== inUse));
  if (inUse?.skill?.manifest.name === name) warn(`now remove ${inUse.path}, as the package takes its name.`);

  const files: Record<string, string> = {
    "SKILL.yaml": manifestText({ ...read.manifest, name, version, domain }),
    "skill.test.ts": testText(packageNameIn(workspace, name), instructions, kept),
  };
  // Without it, the package's "type": "module" would break a script that uses require.
  if (kept.some((each) => each.endsWith(".js")) && !kept.includes("package.json"))
    files[`${INSTRUCTIONS_FOLDER}/package.json`] = jsonText({ private: true });
  const plan = planSkills({ ...workspace, members: others(workspace.members), skills: others(workspace.skills) }, [
    { domain, name, version, license: licenceOf(fields.license, kept, name), files },
  ]);
  for (const each of [basename(file), ...kept]) {
    const target = `${plan.skills[0]!.path}/${INSTRUCTIONS_FOLDER}/${each === basename(file) ? "SKILL.md" : each}`;
    plan.files.push({ path: target, text: "", from: resolve(folder, each) });
  }
  return { ...plan, warnings };
}

/** The work is someone else's, so the repository's own licence must not be put on it. */
function licenceOf(stated: unknown, files: readonly string[], name: string): string {
  if (typeof stated === "string" && LICENCE_ID.test(stated) && !/\.(txt|md)$|^proprietary$/i.test(stated))
    return stated;
  const file = files.find((each) => /^licen[cs]e[^/]*$/i.test(each)) ?? (stated ? "SKILL.md" : undefined);
  return file ? `SEE LICENSE IN skills/${specNameOf(name)}/${file}` : "UNLICENSED";
}

function manifestText({ name, version, domain, description, tags, timeout, inputs, output }: Manifest): string {
  const options = { aliasDuplicateObjects: false, lineWidth: 120 };
  return [
    stringify({ name, version, domain, description, tags, timeout }, options),
    `# It gives the text of ${INSTRUCTIONS_FOLDER}/SKILL.md. A script needs approval whatever these tags say.\n`,
    stringify({ safety_tags: [], inputs, output }, options),
  ].join("");
}

function testText(packageName: string, { scripts }: Instructions, files: readonly string[]): string {
  const script = scripts.find((each) => files.includes(each));
  const reference = files.find((each) => /\.(md|txt)$/i.test(each));
  const test = (title: string, ...body: string[]): string[] => [
    "",
    `test("${title}", async () => {`,
    ...body.map((line) => `  ${line}`),
    "});",
  ];
  return linesText(
    'import { fileURLToPath } from "node:url";',
    'import { loadSkills } from "@skills/core";',
    `import skill from "${packageName}";`,
    'import { expect, test } from "vitest";',
    "",
    `const [source] = (await loadSkills(fileURLToPath(new URL("${INSTRUCTIONS_FOLDER}", import.meta.url)))).skills;`,
    ...test(
      "gives the instructions and lists the files, as its folder has them",
      "expect((await skill.run({})).output).toEqual((await source!.run({})).output);",
    ),
    ...(reference
      ? test(
          "reads a reference file",
          `const input = { file: ${JSON.stringify(reference)} };`,
          "expect((await skill.run(input)).output).toEqual((await source!.run(input)).output);",
        )
      : []),
    ...(script
      ? test(
          "runs no script without approval",
          `const running = skill.run({ script: ${JSON.stringify(script)} });`,
          'await expect(running).rejects.toMatchObject({ code: "approval_refused" });',
        )
      : []),
  );
}
