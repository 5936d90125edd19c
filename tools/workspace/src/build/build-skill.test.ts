import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, it } from "vitest";
import { folderWith, writeFiles } from "../../../../packages/core/test-support/folder.js";
import { buildSkill } from "./build-skill.js";

const inRepo = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const packageJson = (name, dependencies) =>
  JSON.stringify({
    name: `@team/${name}`,
    version: "1.10.0",
    type: "module",
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist", "SKILL.yaml", "prompt.md"],
    dependencies: { "@skills/core": "^1.0.0", ...dependencies },
  });
const GREET = {
  "greet/package.json": packageJson("greet"),
  "greet/prompt.md": "Say it warmly.",
  "greet/card.j2": "你好, {{ name }}{{ mark }}",
  "greet/SKILL.yaml": `name: greet
version: 1.10
description: Greets. */ Really.
parameters:
  name: {type: string, minLength: 1, example: Ann}
  mark: {enum: ["!", "."], default: "!"}
  mail: {type: string, format: email, required: false}
output: {type: object, properties: {text: {type: string}, next: {$ref: "#"}}, required: [text]}`,
  "greet/execute.ts": `import type { Context, Input, Output } from "./dist/types.js";
console.log("loaded");
export default async (context: Context, input: Input): Promise<Output> => ({ text: await context.render({ ...input, mark: input.mark.trim() }, "card.j2") });`,
};
const CARD = {
  "card/package.json": packageJson("card", { "@team/greet": "^1.0.0" }),
  "card/SKILL.yaml":
    "name: card\ndescription: A card.\nsteps: [{skill: greet, with: {name: Bo}}]\nanswer: {$from: greet.text}",
};

function project(files) {
  const root = folderWith(files);
  for (const [name, target] of [
    ["@skills/core", inRepo("packages/core")],
    ["@team/greet", join(root, "greet")],
    ["@team/card", join(root, "card")],
  ]) {
    mkdirSync(join(root, "node_modules", name, ".."), { recursive: true });
    symlinkSync(target, join(root, "node_modules", name), "junction");
  }
  return root;
}

it("builds packages that are typed both ways, load code lazily, and run from one bundled file", async () => {
  const root = project({ ...GREET, ...CARD });
  for (const name of ["greet", "card"]) await buildSkill(join(root, name));
  expect(readFileSync(join(root, "greet/README.md"), "utf8")).toContain('greet.run({ name: "Ann" })');
  for (const file of readdirSync(join(root, "greet/dist")))
    expect(readFileSync(join(root, "greet/dist", file), "utf8")).not.toContain("node_modules");

  writeFiles(root, {
    "app.mts": `import card from "@team/card";
import greet from "@team/greet";
async function main() {
  console.log(await greet.run({ name: "", mail: "x" }).catch((error) => error.message));
  const text: string | undefined = (await greet.run({ name: "Ann" })).output.next?.text;
  console.log(text, (await card.run({})).output);
  // @ts-expect-error -- not in the enum
  return () => greet.run({ name: "Ann", mark: "?" });
}
main();`,
  });
  const flags = [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--ignoreConfig",
    "--types",
    "node",
    "--typeRoots",
    inRepo("node_modules/@types"),
  ];
  expect(
    spawnSync(process.execPath, [inRepo("node_modules/typescript/bin/tsc"), ...flags, "app.mts"], {
      cwd: root,
      encoding: "utf8",
    }),
  ).toMatchObject({ status: 0, stdout: "" });

  for (const [format, file] of [
    ["esm", "app.mjs"],
    ["cjs", "app.cjs"],
  ]) {
    const outfile = join(folderWith({}), file);
    const { warnings } = await build({
      entryPoints: [join(root, "app.mts")],
      outfile,
      bundle: true,
      platform: "node",
      format,
      logLevel: "silent",
    });
    expect(warnings).toEqual([]);
    expect(execFileSync(process.execPath, [outfile], { encoding: "utf8" })).toMatch(
      /^Bad input for greet: name is "".* mail is "x".*\nloaded\nundefined 你好, Bo!\n$/,
    );
  }
});

it.each([
  [
    { "greet/execute.ts": "export default async () => ({ text: 1 });" },
    /does not type-check against SKILL.yaml.*'number' is not assignable to type 'string'/s,
  ],
  [{ "greet/execute.ts": GREET["greet/execute.ts"].replace("input.mark", "input.mrak") }, /execute.ts\(3,.*mrak/],
  [
    { "greet/execute.ts": GREET["greet/execute.ts"].replace("context.render", "context.tools.http") },
    /'http' does not exist/,
  ],
  [
    { "greet/execute.ts": `import "@team/card";\n${GREET["greet/execute.ts"]}`, "card/index.d.ts": "" },
    /@team\/card is imported but not declared/,
  ],
  [{ "greet/package.json": '{"name": "@team/hello"}' }, /name must be "@your-scope\/greet".*files must hold/s],
])("refuses, and leaves no entry (%#)", async (files, message) => {
  const root = project({ ...GREET, ...files });
  await expect(buildSkill(join(root, "greet"))).rejects.toThrow(message);
  expect(existsSync(join(root, "greet/dist/index.js"))).toBe(false);
});

it("refuses a workflow that does not fit what is installed, and keeps a README that someone wrote", async () => {
  const root = project({
    ...GREET,
    ...CARD,
    "card/SKILL.yaml": CARD["card/SKILL.yaml"].replace("name: Bo", "name: [Bo]"),
    "greet/README.md": "Mine.",
  });
  await buildSkill(join(root, "greet"));
  await expect(buildSkill(join(root, "card"))).rejects.toThrow("steps[0].with.name is a list");
  expect(readFileSync(join(root, "greet/README.md"), "utf8")).toBe("Mine.");
});
