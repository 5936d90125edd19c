import { spawn, spawnSync } from "node:child_process";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { inCheckout, PARAMETERS, skillFiles, skillRepo } from "../../test-support/skill-repo.js";
import { readWorkspace } from "../graph/workspace.js";
import { planTasks } from "./plan.js";
import { runTasks } from "./run-tasks.js";

/** A package that builds by joining its source to what `used` built, so that a stale build shows in its test. */
function library(name, used?) {
  const scripts = { build: `mkdir -p dist && cat ${used ? `../${used}/dist/out` : ""} source > dist/out` };
  return {
    [`libs/${name}/package.json`]: JSON.stringify({
      name,
      version: "1.0.0",
      scripts,
      dependencies: used && { [used]: "^1.0.0" },
    }),
    [`libs/${name}/source`]: name,
    [`libs/${name}/out.test.js`]: `import { appendFileSync, readFileSync } from "node:fs";
      import { expect, it } from "vitest";
      it("is alone, and built from good sources", () => {
        appendFileSync("node_modules/pids", process.pid + " ");
        expect(globalThis.leaked).toBeUndefined();
        globalThis.leaked = true;
        expect(readFileSync(new URL("dist/out", import.meta.url), "utf8")).not.toContain("bad");
      });`,
  };
}

function project(files, options?) {
  const repo = skillRepo(
    {
      ...library("b"),
      ...library("a", "b"),
      ...library("b2"),
      "vitest.config.js": 'export default { test: { pool: "threads", isolate: false, maxWorkers: 1 } };',
      ...files,
    },
    options,
  );
  for (const name of ["vitest", "turbo"]) repo.link(name, realpathSync(inCheckout(`node_modules/${name}`)));
  return repo;
}

async function runSince({ root }, since = "HEAD") {
  const workspace = await readWorkspace(root);
  const plan = await planTasks(workspace, { since, test: true });
  return { ...plan, ...(await runTasks(workspace, plan)) };
}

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

it("finds a test that lies beside members which are not affected, and one in a member nested among them", async () => {
  const passing = 'import { it } from "vitest"; it("runs", () => {});';
  const repo = project({
    "package.json": JSON.stringify({ name: "team", type: "module", workspaces: ["*/*", "outer/a/inner"] }),
    ...Object.fromEntries(
      ["lib*/a", "beside/a", "outer/a", "outer/a/inner"].flatMap((path, at) => [
        [`${path}/package.json`, `{"name": "p${at}"}`],
        [`${path}/own.test.js`, passing],
      ]),
    ),
    "beside/stray.test.js": passing,
  });
  repo.write({ "outer/a/inner/source": "new", "libs/b2/source": "new" });
  expect((await runSince(repo)).tests.map(({ file }) => file)).toEqual([
    "beside/stray.test.js",
    "libs/b2/out.test.js",
    "outer/a/inner/own.test.js",
  ]);
});

const TURBO = {
  "package.json": JSON.stringify({
    name: "team",
    type: "module",
    workspaces: ["libs/*"],
    packageManager: "npm@10.0.0",
  }),
  "turbo.json": JSON.stringify({ tasks: { build: { dependsOn: ["^build"], outputs: ["dist/**"] } } }),
};

it("does not trust turbo's cache in a folder that an outer repository ignores", async () => {
  const { root } = project({ ...TURBO, "../.gitignore": "*" });
  expect(await planTasks(await readWorkspace(root), { test: false })).toMatchObject({ builder: "direct", suites: [] });
});

it("without git, rebuilds and retests a package whose dependency changed", async () => {
  const repo = project(TURBO, { git: false });
  expect(await runSince(repo)).toMatchObject({ builder: "turbo", tests: { length: 3 }, problems: [] });
  repo.write({ "libs/b/source": "bad" });
  expect((await runSince(repo)).problems).toEqual([
    { code: "tests_failed", message: "Tests failed in libs/a/out.test.js, libs/b/out.test.js." },
  ]);
});

it("rebuilds a skill's dependent for a new contract but not for new code, and retests it for both", async () => {
  const json = { scripts: { build: "build-skill" } };
  const repo = project({
    ...TURBO,
    "package.json": TURBO["package.json"].replace("libs/*", "*/*"),
    ...skillFiles("base", { json }),
    ...skillFiles("app", {
      json,
      uses: ["base"],
      yaml: "steps: [{skill: base, with: {text: a}}]\nanswer: {$from: base}",
    }),
    "skills/app/app.test.js": `import { expect, it } from "vitest";
      import app from "@team/app";
      it("answers", async () => expect((await app.run({})).output).toBe("base"));`,
  });
  for (const name of ["base", "app"]) repo.link(`@team/${name}`, join(repo.root, "skills", name));
  repo.link(".bin/build-skill", inCheckout("tools/workspace/bin/build-skill.js"));
  const builtAt = () => statSync(join(repo.root, "skills/app/dist/index.js")).ctimeMs;

  repo.write({ "skills/base/notes.txt": "" });
  expect(await runSince(repo)).toMatchObject({ builder: "turbo", tests: { length: 1 }, problems: [] });
  const first = builtAt();
  repo.write({ "skills/base/execute.js": 'export default () => "bad";' });
  expect((await runSince(repo)).problems).toMatchObject([{ message: "Tests failed in skills/app/app.test.js." }]);
  expect(builtAt()).toBe(first);

  repo.replace("skills/base/SKILL.yaml", PARAMETERS, PARAMETERS.replace("string", "integer"));
  expect((await runSince(repo)).problems).toMatchObject([{ code: "build_failed" }]);
  expect((await runSince(repo)).problems).toMatchObject([{ code: "build_failed" }]);
}, 120_000);

it("builds what the root depends on, for the tests that are outside every member", async () => {
  const repo = project({ "package.json": '{"workspaces": ["libs/*"], "devDependencies": {"a": "^1.0.0"}}' });
  const plan = async () => planTasks(await readWorkspace(repo.root), { since: "HEAD", test: true });
  expect((await plan()).build).toEqual([]);
  repo.write({ "libs/b2/source": "new" });
  expect(await plan()).toMatchObject({ build: ["b", "a", "b2"], suites: [{ name: "b2" }] });
});

/** Writes its process id, and then is too busy to notice anything for a minute. */
const BUSY = `process.getBuiltinModule("fs").writeFileSync(new URL("pid", import.meta.url), String(process.pid));
  for (const end = Date.now() + 60_000; Date.now() < end; ) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);`;

it.each([
  [
    "test",
    { "libs/c/package.json": '{"name": "c"}', "libs/c/busy.test.js": BUSY, "vitest.config.js": "export default {};" },
  ],
  [
    "build",
    {
      ...TURBO,
      "libs/c/package.json": '{"name": "c", "scripts": {"build": "node busy.mjs"}}',
      "libs/c/busy.mjs": BUSY,
    },
  ],
])(
  "leaves no %s running when only its own process is stopped",
  async (_, files) => {
    const { root } = project(files);
    const script = `const { readWorkspace } = await import(process.argv[1] + "index.js");
    const { planTasks, runTasks } = await import(process.argv[1] + "internal/index.js");
    const workspace = await readWorkspace(".");
    await runTasks(workspace, await planTasks(workspace, { within: ["libs/c"], test: true }));`;
    const entry = new URL("../../dist/", import.meta.url).href;
    const caller = spawn(process.execPath, ["--input-type=module", "-e", script, entry], {
      cwd: root,
      stdio: "ignore",
    });
    onTestFinished(() => void caller.kill());
    const pid = () => Number(readFileSync(join(root, "libs/c/pid"), "utf8"));
    await vi.waitFor(() => expect(pid()).toBeGreaterThan(0), 40_000);
    caller.kill();
    // Where nothing reaps orphans, a dead process keeps its id.
    const state = () => spawnSync("ps", ["-o", "stat=", "-p", String(pid())], { encoding: "utf8" }).stdout.trim();
    await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), 30_000);
  },
  120_000,
);

it("runs no test after a failed build", async () => {
  const repo = project({});
  repo.replace("libs/b/package.json", "mkdir", "exit 1; mkdir");
  expect(await runSince(repo)).toMatchObject({ built: [], tests: [], problems: [{ file: "libs/b" }] });
});

it("fails for an error outside any test, and for settings that do not load", async () => {
  const repo = project({});
  repo.write({
    "test/stray.test.js":
      'import { it } from "vitest"; it("ends", () => { Promise.reject(new Error()); return new Promise((done) => setTimeout(done)); });',
  });
  repo.commit();
  repo.write({ "libs/b2/source": "new" });
  expect(await runSince(repo)).toMatchObject({ tests: { length: 2 }, problems: [{ code: "tests_failed" }] });
  repo.write({ "vitest.config.js": "throw new Error();" });
  repo.commit();
  repo.write({ "libs/b2/source": "newer" });
  expect(await runSince(repo)).toMatchObject({ tests: [], problems: [{ code: "tests_failed" }] });
});
