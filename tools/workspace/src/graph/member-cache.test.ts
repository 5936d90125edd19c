import { existsSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { readSkillFolder } from "@skills/core/tooling";
import { expect, it, onTestFinished, vi } from "vitest";
import { skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "./workspace.js";

vi.mock("@skills/core/tooling", { spy: true });

const CACHE = "node_modules/.cache/agent-skills/members.json";
const MANIFEST = "skills/a/SKILL.yaml";

/** A repo that has been read once, so many milliseconds after its files were written. */
async function readOnce(later = 600_000) {
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + later);
  const repo = skillRepo({ ...skillFiles("a", { uses: ["b"] }), ...skillFiles("b"), ...skillFiles("c") });
  utimesSync(join(repo.root, MANIFEST), 1, 1);
  await readWorkspace(repo.root, { cache: true });
  return repo;
}

it("answers from the cache only when asked to", async () => {
  const repo = await readOnce();
  for (const cache of [true, false]) {
    vi.mocked(readSkillFolder).mockClear();
    await readWorkspace(repo.root, { cache });
    expect(readSkillFolder).toHaveBeenCalledTimes(cache ? 0 : 3);
  }
});

it("keeps nothing of a file that was written a moment ago", async () => {
  expect(existsSync(join((await readOnce(0)).root, CACHE))).toBe(false);
});

it.each([
  ["nothing", () => {}],
  [
    "an edit that keeps the size and the date",
    (repo) => (repo.replace(MANIFEST, "[b]", "[c]"), utimesSync(join(repo.root, MANIFEST), 1, 1)),
  ],
  ["a broken manifest", (repo) => repo.replace(MANIFEST, "[b]", "[b")],
  ["a new version", (repo) => repo.replace("skills/b/package.json", "1.0.0", "1.0.1")],
  ["a lost executor", (repo) => rmSync(join(repo.root, "skills/b/execute.js"))],
  ["a new template", (repo) => repo.write({ "skills/c/card.j2": "{{ open" })],
  ["damage that is still JSON", (repo) => repo.replace(CACHE, '"dependencies":["b"]', '"dependencies":["c"]')],
  ["a cache that was cut short", (repo) => repo.write({ [CACHE]: '{"reader":' })],
])("reads the same as without a cache after %s", async (_, change) => {
  const repo = await readOnce();
  change(repo);
  expect(await readWorkspace(repo.root, { cache: true })).toEqual(await readWorkspace(repo.root));
});
