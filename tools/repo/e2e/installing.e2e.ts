// Each way to install, outside the checkout, and then the main job on each Node.
import { cpSync, existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, inject, test } from "vitest";
import { NO_REGISTRY } from "../pack.js";
import { ROOT } from "../prepare.js";
import { program } from "../programs.js";
import { articleSite, NOTE_TITLE } from "./article-site.js";
import { type Folder, temporaryFolder } from "./folder.js";

const { url, env } = await articleSite();
const onNode = (major: number): Record<string, string> => {
  const node = process.version.startsWith(`v${major}.`) ? process.execPath : program(`nodejs=${major}`, "node");
  return { ...env, CI: "", PATH: dirname(node) + delimiter + process.env.PATH };
};
const [NODE_20, NODE_24] = [onNode(20), onNode(24)];
const fromRegistry = { npm: temporaryFolder(NODE_20), pnpm: temporaryFolder(NODE_24) };
const [fromTarballs, fromGit] = [temporaryFolder(NODE_24), temporaryFolder(NODE_20)];
const [searcher, clone, linter] = [temporaryFolder(env), temporaryFolder(), temporaryFolder()];

const OWN_SKILL = `import { redact } from "@skills/core";\nexport default () => redact("green tea");`;

/** The command, a skill folder of the user's own, and the library from TypeScript as ESM and as CommonJS. */
async function mainJob(project: Folder, prefix: string): Promise<string[]> {
  const source = `import skill from "${prefix}/research-note";
    void skill.run({ url: "${url}" }).then(({ output }) => console.log(output satisfies string));
    // @ts-expect-error -- an input typed as any would pass here
    () => skill.run({ unknown: 1 });`;
  for (const file of ["use.mts", "use.cts"]) project.write(file, source);
  project.write("skills/own/SKILL.yaml", "name: own\ndescription: Names a drink.\nsafety_tags: []\n");
  project.write("skills/own/execute.ts", OWN_SKILL);
  const types = ["--types", "node", "--typeRoots", join(ROOT, "node_modules/@types")];
  await project.run("tsc", "--strict", "--module", "nodenext", "--skipLibCheck", ...types, "use.mts", "use.cts");

  const skills = ["npx", "--no", "agent-skills"];
  const commands = [
    ["node", "use.mjs"],
    ["node", "use.cjs"],
    [...skills, "ask", `${url} 帮我整理一份研究笔记`],
    [...skills, "run", "own"],
  ];
  const printed: string[] = [];
  for (const node of [NODE_20, NODE_24]) {
    for (const command of commands) printed.push((await project.attempt(command, node)).output);
  }
  return printed;
}

const ON_ONE_NODE = [NOTE_TITLE, NOTE_TITLE, NOTE_TITLE, "green tea"].map((text) => expect.stringContaining(text));
const DONE = [...ON_ONE_NODE, ...ON_ONE_NODE];

function useRegistry(project: Folder): void {
  project.write("package.json", "{}");
  project.write(".npmrc", `@skills:registry=${inject("registry").url}\n`);
  project.write("pnpm-workspace.yaml", 'minimumReleaseAgeExclude: ["@skills/*"]\nallowBuilds: {esbuild: false}\n');
}

test.each(["npm", "pnpm"] as const)("from a registry, with %s", async (manager) => {
  useRegistry(fromRegistry[manager]);
  await fromRegistry[manager].run(manager, "add", "@skills/cli", "@skills/research-note");
  expect(await mainJob(fromRegistry[manager], "@skills")).toEqual(DONE);
});

test("web_search installs no file reader, and searches local files once file_search is there", async () => {
  useRegistry(searcher);
  searcher.write("notes/tea.md", "Green tea is brewed cool.");
  // The site answers with a page where SearXNG would give JSON.
  const config = { web_search: { providers: ["searxng"], searxng_url: new URL(url).origin, local_backup: "notes" } };
  searcher.write(
    "use.mjs",
    `import skill from "@skills/web-search";
    const running = skill.run({ query: "green tea" }, ${JSON.stringify({ config })});
    console.log(await running.then(({ output }) => output[0].title, ({ message }) => message));`,
  );
  await searcher.run("npm", "add", "@skills/web-search");
  expect(readdirSync(join(searcher.path, "node_modules/@skills"))).toEqual(["core", "http", "web-search"]);
  expect(await searcher.run("node", "use.mjs")).toContain("web_search needs file_search");
  await searcher.run("npm", "add", "@skills/file-search");
  expect(await searcher.run("node", "use.mjs")).toBe("tea.md");
});

test("from tarballs, where one that is missing is never fetched", async () => {
  const vendor = join(fromTarballs.path, "vendor");
  await fromTarballs.run("node", join(ROOT, "tools/repo/tarballs.js"), vendor, "research_note", "cli");
  fromTarballs.write("package.json", "{}");
  fromTarballs.write(".npmrc", NO_REGISTRY);
  await expect(fromTarballs.run("sh", "-c", "npm install ./vendor/skills-research-note-*")).rejects.toThrow(
    "Invalid URL",
  );
  await fromTarballs.run("sh", "-c", "npm install ./vendor/skills-*.tgz");
  expect(await mainJob(fromTarballs, "@skills")).toEqual(DONE);
});

test("a plain npm install in a clone is refused", async () => {
  // The working tree, so that edits count before they are committed.
  for (const file of (await clone.run("git", "-C", ROOT, "ls-files", "-zco", "--exclude-standard")).split("\0")) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone.path, file));
  }
  await clone.run("git", "init");
  await clone.commit();
  await expect(clone.run("npm", "install")).rejects.toThrow("Run npm start instead");
  expect(existsSync(join(clone.path, "node_modules"))).toBe(false);
});

test("from git", { timeout: 600_000 }, async () => {
  fromGit.write("package.json", "{}");
  await fromGit.run("npm", "install", `git+file://${clone.path}`);
  expect(await mainJob(fromGit, "agent-skills")).toEqual(DONE);
});

test("every tarball passes publint and attw", async () => {
  await linter.run("node", join(ROOT, "tools/repo/tarballs.js"), linter.path);
  const tarballs = readdirSync(linter.path);
  expect(tarballs).toContainEqual(expect.stringMatching(/^skills-core-/));
  linter.write("package.json", "{}");
  await linter.run("npm", "install", "publint@0.3.25", "@arethetypeswrong/cli@0.18.5");
  for (const tarball of tarballs) {
    await linter.run("node_modules/.bin/publint", "--strict", tarball);
    await linter.run("node_modules/.bin/attw", "--profile=esm-only", "--no-definitely-typed", tarball);
  }
});
