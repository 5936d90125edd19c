import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { failure, folderWith } from "../../../test-support/index.js";
import { createRuntime, type RuntimeOptions } from "../../runtime.js";
import { fakeClock } from "../../testing/fake-clock.js";
import { loadSkills } from "../load-skills.js";

const approve = (): boolean => true;
const script = "scripts/run.cjs";

async function withScript(code: string, options: Partial<RuntimeOptions> = {}) {
  const root = folderWith({
    "SKILL.md": "---\nname: tool\ndescription: Runs\nallowed-tools: Bash(*)\nmetadata:\n  timeout: 5s\n---\nRun it.",
    [script]: code,
    "scripts/odd": "#!/usr/bin/env no-such-program",
    "scripts/windows.sh": "cd build\r\nls\r\n",
    "examples/sample.js": "",
  });
  return { root, runtime: createRuntime({ skills: (await loadSkills(root)).skills, ...options }) };
}

it("asks before a script, whatever allowed-tools says, and never before a reading", async () => {
  const { root, runtime } = await withScript('require("fs").writeFileSync(__dirname + "/ran", "")');
  const refuse = vi.fn(() => false);
  await runtime.run("tool", {}, { approve: refuse });
  await runtime.run("tool", { file: script }, { approve: refuse });
  expect((await failure(runtime.run("tool", { script: "examples/sample.js" }, { approve: refuse }))).code).toBe(
    "not_found",
  );
  expect(refuse).not.toHaveBeenCalled();

  for (const options of [{}, { approve: refuse }])
    expect((await failure(runtime.run("tool", { script, args: ["a"] }, options))).code).toBe("approval_refused");
  expect(refuse).toHaveBeenCalledWith(expect.objectContaining({ input: { script, args: ["a"] } }));
  const { approval } = await failure(runtime.run("tool", { script }, { approve: () => "pause" }));
  expect(existsSync(join(root, "scripts/ran"))).toBe(false);
  await runtime.resume(approval!.id, { approved: true });
  expect(existsSync(join(root, "scripts/ran"))).toBe(true);
});

it("asks even at the level open, and in a read-only run gives the text but runs nothing", async () => {
  const open = (await withScript("", { safety: "open" })).runtime;
  expect((await failure(open.run("tool", { script }))).code).toBe("approval_refused");
  const { runtime } = await withScript("", { safety: "read-only" });
  expect(runtime.list()).toMatchObject([{ skill: { name: "tool" }, readOnly: false }]);
  expect((await runtime.run("tool", {})).output).toMatchObject({ instructions: "Run it." });
  expect((await failure(runtime.run("tool", { script }, { approve }))).code).toBe("permission_denied");
});

it("passes arguments as text, and only the variables that the settings name", async () => {
  vi.stubEnv("OPENAI_API_KEY", "one");
  vi.stubEnv("UNITS_TOKEN", "two");
  const code = `const { OPENAI_API_KEY = "none", UNITS_TOKEN } = process.env;
    console.log(JSON.stringify([OPENAI_API_KEY, UNITS_TOKEN, ...process.argv.slice(2), require("fs").readFileSync(0, "utf8")]))`;
  const { root, runtime } = await withScript(code, { config: { tool_script: { env: ["UNITS_TOKEN"] } } });
  const input = { script, args: ["$(id); 好", "$SKILL_DIR/a"], stdin: "in" };
  const { output } = await runtime.run<{ stdout: string }>("tool", input, { approve });
  expect(JSON.parse(output.stdout)).toEqual(["none", "two", "$(id); 好", `${root}/a`, "in"]);
});

it("marks a failed script and a flood of output as degraded, and names a missing interpreter", async () => {
  const { runtime } = await withScript('console.log("x".repeat(3e6)); console.error("bad"); process.exitCode = 3');
  const { output, degraded } = await runtime.run("tool", { script }, { approve });
  expect(output).toEqual({ exit_code: 3, stdout: "x".repeat(1e6), stderr: "bad\n" });
  expect(degraded.map(({ fallback }) => fallback)).toEqual(["script_failed", "output_cut"]);
  expect((await failure(runtime.run("tool", { script: "scripts/odd" }, { approve }))).message).toContain(
    "needs no-such-program",
  );
});

it("does not start a shell script that has Windows line endings", async () => {
  const { runtime } = await withScript("");
  expect((await failure(runtime.run("tool", { script: "scripts/windows.sh" }, { approve }))).message).toContain("CRLF");
});

it("ends a script's children with it when time is up", async () => {
  const clock = fakeClock();
  const code = `process.on("SIGTERM", () => {});
    if (!process.argv[2]) require("child_process").fork(__filename, ["child"]);
    else require("net").createServer().listen(0, "127.0.0.1", function () {
      require("fs").writeFileSync(__dirname + "/port", String(this.address().port));
    });`;
  const { root, runtime } = await withScript(code, { clock });
  const failed = failure(runtime.run("tool", { script }, { approve }));
  const port = await vi.waitUntil(
    () => existsSync(join(root, "scripts/port")) && Number(readFileSync(join(root, "scripts/port"), "utf8")),
    20_000,
  );
  const socket = connect(port, "127.0.0.1")
    .on("error", () => {})
    .resume();
  await new Promise((resolve) => socket.once("connect", resolve));
  const closed = new Promise((resolve) => socket.once("close", resolve));
  await clock.advance(5000);
  expect((await failed).code).toBe("timeout");
  await closed;
});
