import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { inProcess } from "../test-support/in-process.js";
import { agentSkills, folderWith } from "../test-support/index.js";

const skillMd = (name: string, description = "Helps"): string =>
  `---\nname: ${name}\ndescription: ${description}\n---\nAbout ${name}.`;

it("loads SKILL.md folders from ./skills and from packages, and says what it mended or refused", async () => {
  const cwd = folderWith({
    "package.json": '{"dependencies": {"kit": "1", "plain": "1"}}',
    "node_modules/kit/package.json": "{}",
    "node_modules/kit/skills/kit-help/SKILL.md": skillMd("kit-help"),
    "node_modules/plain/package.json": "{}",
    "node_modules/plain/skills": "A file.",
    "skills/weekly/SKILL.md": skillMd("周报", "Writes: reports"),
    "skills/broken/SKILL.md": "No front matter.",
  });
  const [list, run] = await Promise.all([inProcess(cwd, ["list", "--json"]), inProcess(cwd, ["run", "周报"])]);
  expect(JSON.parse(list.stdout)).toMatchObject({
    skills: [{ name: "kit_help" }, { name: "weekly" }],
    problems: [{ skill: "broken" }],
    warnings: [{ skill: "weekly", line: 3 }],
  });
  expect(JSON.parse(run.stdout)).toEqual({ instructions: "About 周报." });
});

it("exits with 1 when a script fails, and still prints its output", async () => {
  const cwd = folderWith({
    "skills/lint/SKILL.md": skillMd("lint"),
    "skills/lint/scripts/lint.cjs": 'console.log("Line 2"); process.exitCode = 3;',
  });
  const { code, stdout } = await inProcess(cwd, ["run", "lint", "--script", "scripts/lint.cjs", "--yes"]);
  expect([code, JSON.parse(stdout).stdout]).toEqual([1, "Line 2\n"]);
});

it("starts no MCP server to export a skill that needs none", async () => {
  const cwd = folderWith({
    "agent-skills.yaml": "mcpServers: {shop: {command: no-such-program}}",
    "skills/lint/SKILL.md": skillMd("lint"),
  });
  expect(await inProcess(cwd, ["export", "lint"])).toMatchObject({ code: 0, stderr: "" });
});

it.skipIf(process.platform === "win32")("exports a command that works, and replaces only its own files", async () => {
  const cwd = folderWith({
    "Ann's skills/say/SKILL.yaml": "name: say_it\ndescription: Says it.\nparameters:\n  text: {example: $HOME `id`}",
    "Ann's skills/say/execute.mjs": "export default (_, { text }) => text;",
    "mine/say-it/SKILL.md": "Mine.",
  });
  const exporting = (...more: string[]) => inProcess(cwd, ["export", "--skills", "Ann's skills", ...more]);
  await exporting();
  const [again, refused] = await Promise.all([exporting("say-it"), exporting("--out", "mine")]);
  expect([again.code, refused.code]).toEqual([0, 1]);
  expect(readFileSync(join(cwd, "mine/say-it/SKILL.md"), "utf8")).toBe("Mine.");

  const [, command] = /```sh\n([^]*?)```/.exec(readFileSync(join(cwd, ".agents/skills/say-it/SKILL.md"), "utf8"))!;
  expect(JSON.parse(execFileSync("sh", ["-c", command!], { cwd, encoding: "utf8" })).output).toBe("$HOME `id`");
});

it.skipIf(process.platform === "win32")("leaves no script running when it is killed", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const cwd = folderWith({
    "skills/hold/SKILL.md": skillMd("hold"),
    // Its input ends only once the host has set it up.
    "skills/hold/scripts/hold.cjs": `require("fs").readFileSync(0); require("net").connect(${Object(server.address()).port}, "127.0.0.1");`,
  });
  const { child } = agentSkills(cwd, ["run", "hold", "--script", "scripts/hold.cjs", "--yes"]);
  const [socket] = (await once(server, "connection")) as [Socket];
  child.kill("SIGKILL");
  await expect(once(socket.resume(), "close")).resolves.toEqual([false]);
});
