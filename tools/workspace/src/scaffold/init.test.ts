import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { applyInit, planInit } from "./init.js";
import { workflowFiles } from "./project-files.js";
import { TOOL_VERSIONS } from "./toolchain.js";

const inRepo = (path: string): string => readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8");

it("writes the workflows and tool versions that this repository has", () => {
  for (const [path, text] of Object.entries(workflowFiles())) expect(inRepo(path)).toBe(text);
  const { vitest } = parse(inRepo("pnpm-workspace.yaml")).catalog;
  expect({ ...JSON.parse(inRepo("package.json")).devDependencies, vitest }).toMatchObject(TOOL_VERSIONS);
});

it("keeps the user's files, maps both scopes, and has nothing to do a second time", async () => {
  const root = folderWith({ "README.md": "Mine.", ".npmrc": "fund=false" });
  const options = { scope: "acme", registry: "https://npm.example.com" };
  await applyInit(await planInit(root, options));
  expect(readFileSync(join(root, "README.md"), "utf8")).toBe("Mine.");
  expect(readFileSync(join(root, ".npmrc"), "utf8")).toMatch(
    /^fund=false\n@acme:registry=https:\/\/npm.example.com\/\n@skills:registry=http/,
  );
  expect(existsSync(join(root, ".git"))).toBe(true);
  expect((await planInit(root, options)).files).toEqual([]);
});

it("never points the toolchain at a public registry", async () => {
  const { sources } = await planInit(folderWith({}), { scope: "@acme", registry: "https://npmjs.com" });
  expect(sources).toEqual({ "@acme": "https://npmjs.com/", "@skills": expect.not.stringContaining("npmjs") });
});

it("refuses a folder with a package.json of its own, and a bad scope", async () => {
  await expect(planInit(folderWith({ "package.json": "{}" }))).rejects.toThrow("its own package.json");
  await expect(planInit(folderWith({}), { scope: "@Acme\nx=1" })).rejects.toThrow("must be lowercase");
});
