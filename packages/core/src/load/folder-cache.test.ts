import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { folderWith, writeFiles } from "../../test-support/index.js";
import { openFolderCache } from "./folder-cache.js";
import { readSkillFolder } from "./skill-folder.js";
import { readYaml } from "./yaml-file.js";

vi.mock("./yaml-file.js", { spy: true });

const CACHE = "node_modules/.cache/agent-skills/test.json";
const FILES = {
  "node_modules/.keep": "",
  "a/SKILL.yaml": "name: a\ndescription: One.\nsafety_tags: [network]\ndependencies: [b]",
  "a/package.json": '{"version": "1.0.0"}',
  "a/execute.js": "",
  "guide/SKILL.md": "---\nname: guide\ndescription: Two.\n---\nRead the notes.",
  "guide/references/one.md": "",
};

const outcomes = (root, read) =>
  Promise.all(["a", "guide"].map((name) => read(join(root, name)).catch((error) => error.message)));

async function readCached(root) {
  const cache = openFolderCache(root, "test", import.meta.url);
  return outcomes(root, cache.read).finally(cache.save);
}

/** A project that has been read once, so many milliseconds after its files were written. */
async function readOnce(later = 600_000, files = FILES) {
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + later);
  const root = folderWith(files);
  utimesSync(join(root, "a/SKILL.yaml"), 1, 1);
  await readCached(root);
  return root;
}

function replace(root, file, old, text) {
  const before = readFileSync(join(root, file), "utf8");
  expect(before).toContain(old);
  writeFileSync(join(root, file), before.replace(old, text));
}

it("parses no manifest a second time", async () => {
  const root = await readOnce();
  expect(readYaml).toHaveBeenCalled();
  vi.mocked(readYaml).mockClear();
  await readCached(root);
  expect(readYaml).not.toHaveBeenCalled();
});

it("keeps nothing of a file that was written a moment ago, or where nothing is installed", async () => {
  expect(existsSync(join(await readOnce(0), CACHE))).toBe(false);
  const { "node_modules/.keep": _, ...plain } = FILES;
  expect(existsSync(join(await readOnce(undefined, plain), "node_modules"))).toBe(false);
});

it.each([
  ["nothing", () => {}],
  [
    "an edit that keeps the size and the date",
    (root) => (replace(root, "a/SKILL.yaml", "[b]", "[c]"), utimesSync(join(root, "a/SKILL.yaml"), 1, 1)),
  ],
  ["a broken manifest", (root) => replace(root, "a/SKILL.yaml", "[b]", "[b")],
  ["a new version", (root) => replace(root, "a/package.json", "1.0.0", "1.0.10")],
  ["a lost executor", (root) => rmSync(join(root, "a/execute.js"))],
  ["a new template", (root) => writeFiles(root, { "a/card.j2": "{{ open" })],
  ["a new file below a SKILL.md", (root) => writeFiles(root, { "guide/references/two.md": "" })],
  ["damage that is still JSON", (root) => replace(root, CACHE, '["network"]', "[]")],
  ["a cache that was cut short", (root) => writeFiles(root, { [CACHE]: '["' })],
])("reads the same as without a cache after %s", async (_, change) => {
  const root = await readOnce();
  change(root);
  expect(await readCached(root)).toEqual(await outcomes(root, readSkillFolder));
});
