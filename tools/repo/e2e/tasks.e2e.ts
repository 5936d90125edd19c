// Building and testing what is affected, with the real turbo and vitest.
import { spawn, spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { inCheckout, PARAMETERS, skillFiles } from "../../workspace/test-support/skill-repo.js";
import { project, runSince, TURBO } from "../../workspace/test-support/task-repo.js";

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
])("leaves no %s running when only its own process is stopped", async (_, files) => {
  const { root } = project(files);
  const script = `const { readWorkspace } = await import(process.argv[1] + "index.js");
    const { planTasks, runTasks } = await import(process.argv[1] + "internal/index.js");
    const workspace = await readWorkspace(".");
    await runTasks(workspace, await planTasks(workspace, { within: ["libs/c"], test: true }));`;
  const entry = new URL("../../workspace/dist/", import.meta.url).href;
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
