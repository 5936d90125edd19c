import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { defineSkill } from "@skills/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { inCheckout, skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { check } from "../check/check.js";
import { planImport } from "../scaffold/import-skill.js";
import { applyNew } from "../scaffold/new-skill.js";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { buildSkill } from "./build-skill.js";
import { skillMdFiles } from "./skill-md.js";

/** As the reference validator cuts it: at the first two `---`, wherever they are. */
const frontMatterOf = (text: string) => parse(text.split("---")[1]!);

it("writes front matter within the spec for any description", () => {
  const unit = fc.constantFrom("a", "好", "😀", "---", ": ", " #", '"', "\\", "\n", "\u0085", "long ".repeat(80));
  const property = fc.property(fc.string({ unit }), (text) => {
    const manifest = defineSkill({ name: "a__b_", version: "2.10", description: `x${text}`, execute: () => null });
    const [file] = skillMdFiles({ manifest, reach: { package: "@team/a" } });
    const { description, ...rest } = frontMatterOf(file!.text);
    expect(file!.path).toBe("a-b/SKILL.md");
    expect(rest).toEqual({ name: "a-b", compatibility: expect.any(String), metadata: { version: "2.10" } });
    expect(description.length).toBeLessThanOrEqual(1024);
    expect(manifest.description.replace(/\s+/g, " ").startsWith(description.replace(/…$/, ""))).toBe(true);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});

it.skipIf(process.platform === "win32")("gives a package a SKILL.md whose command works with it alone", async () => {
  const repo = skillRepo(skillFiles("note"), { git: false });
  repo.replace("skills/note/SKILL.yaml", "safety_tags: []", "safety_tags: [writes_data]");
  repo.link("@team/note", join(repo.root, "skills/note"));
  await buildSkill(join(repo.root, "skills/note"));
  const file = join(repo.root, "skills/note/skills/note/SKILL.md");
  const [, command] = /```sh\n(node --[^]*?)```/.exec(readFileSync(file, "utf8"))!;
  const run = (script: string) => {
    const { status, stdout } = spawnSync("sh", ["-c", script], { cwd: repo.root, encoding: "utf8" });
    return { status, ...JSON.parse(stdout) };
  };
  expect(run(command!)).toMatchObject({ status: 1, error: { code: "approval_refused" } });
  expect(run(command!.replace("<<", "--yes <<"))).toMatchObject({ status: 0, output: "note" });

  repo.write({ "skills/note/skills/note/SKILL.md": "Mine." });
  await buildSkill(join(repo.root, "skills/note"));
  expect(readFileSync(file, "utf8")).toBe("Mine.");
});

it("imports a folder as a package that passes check, builds, and runs its script", async () => {
  const logo = Buffer.from([0x89, 0, 0xff]);
  const source = folderWith({
    "SKILL.md": "---\nname: unit-tool\ndescription: Converts: length\nversion: 2.10\nauthor: [Ann]\n---\nBody",
    "assets/logo.png": logo,
    "scripts/go.js": 'console.log(require("node:path").sep.length); () => require("undeclared");',
    "scripts/go.test.js": "",
    ".env": "KEY=1",
  });
  const root = folderWith({
    "package.json": '{"name": "@team/all", "license": "MIT", "devDependencies": {"vitest": "^4.1.0"}}',
    "pnpm-workspace.yaml": "packages: [skills/*/*]",
    "skills/loose/SKILL.md": "---\nname: loose\ndescription: Loose\n---\n",
    "skills/loose/package.json": '{"name": "helpers"}',
    "skills/loose/scripts/a.mjs": 'import "undeclared";',
  });
  const plan = await planImport(root, { source });
  expect(plan.warnings.map(({ message }) => message).join("\n")).toMatch(/plain text[^]*as 2\.10\.0[^]*go\.test\.js/);
  await applyNew(plan);
  expect(await check(root)).toMatchObject({ skills: 2, problems: [] });
  await expect(planImport(root, { source })).rejects.toThrow("already exists");

  const folder = join(root, "skills/imported/unit_tool");
  mkdirSync(join(root, "node_modules/@skills"), { recursive: true });
  symlinkSync(inCheckout("packages/core"), join(root, "node_modules/@skills/core"), "junction");
  await buildSkill(folder);
  const shipped = join(folder, "skills/unit-tool");
  expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8"))).toMatchObject({
    version: "2.10.0",
    license: "UNLICENSED",
  });
  expect(readdirSync(join(shipped, "scripts"))).toEqual(["go.js"]);
  expect(existsSync(join(folder, "instructions/.env"))).toBe(false);
  expect(readFileSync(join(shipped, "assets/logo.png"))).toEqual(logo);
  expect(frontMatterOf(readFileSync(join(shipped, "SKILL.md"), "utf8"))).toEqual({
    name: "unit-tool",
    description: "Converts: length",
    license: "UNLICENSED",
    metadata: { author: '["Ann"]', version: "2.10.0" },
  });
  const program = `import skill from "@team/unit-tool";
    console.log((await skill.run({ script: "scripts/go.js" }, { approve: () => true })).output.stdout);`;
  expect(String(execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: folder })).trim()).toBe(
    "1",
  );
});
