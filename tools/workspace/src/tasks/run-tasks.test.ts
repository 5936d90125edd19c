// tools/repo/e2e/tasks.e2e.ts has the cases that start turbo, or vitest several times.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { project, runSince, TURBO } from "../../test-support/task-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { planTasks } from "./plan.js";

it("builds and runs exactly the affected suites, isolated, in one process", async () => {
  const repo = project({
    "libs/bare/package.json": '{"name": "bare", "dependencies": {"a": "^1.0.0"}}',
    "libs/bare/idle.test.js": 'import { it } from "vitest"; it.skip("waits", () => {});',
  });
  expect(await runSince(repo)).toMatchObject({ built: [], tests: [], problems: [] });
  repo.write({ "libs/b/source": "new" });
  expect(await runSince(repo)).toMatchObject({
    builder: "direct",
    built: ["b", "a"],
    tests: [{ member: "a" }, { member: "b" }],
    untested: ["bare"],
    problems: [],
  });
  expect(readFileSync(join(repo.root, "node_modules/pids"), "utf8")).toMatch(/^(\d+ )\1$/);
});

it("does not trust turbo's cache in a folder that an outer repository ignores", async () => {
  const { root } = project({ ...TURBO, "../.gitignore": "*" });
  expect(await planTasks(await readWorkspace(root), { test: false })).toMatchObject({ builder: "direct", suites: [] });
});

it("builds what the root depends on, for the tests that are outside every member", async () => {
  const repo = project({ "package.json": '{"workspaces": ["libs/*"], "devDependencies": {"a": "^1.0.0"}}' });
  const plan = async () => planTasks(await readWorkspace(repo.root), { since: "HEAD", test: true });
  expect((await plan()).build).toEqual([]);
  repo.write({ "libs/b2/source": "new" });
  expect(await plan()).toMatchObject({ build: ["b", "a", "b2"], suites: [{ name: "b2" }] });
});

it("runs no test after a failed build", async () => {
  const repo = project({});
  repo.replace("libs/b/package.json", "mkdir", "exit 1; mkdir");
  expect(await runSince(repo)).toMatchObject({ built: [], tests: [], problems: [{ file: "libs/b" }] });
});
