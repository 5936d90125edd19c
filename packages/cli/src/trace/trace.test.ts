import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createRuntime, createTraceFiles, defineSkill } from "@skills/core";
import { expect, it, onTestFinished } from "vitest";
import { call, endpoint, says } from "../../../model/test-support/index.js";
import { inProcess } from "../../test-support/in-process.js";
import { agentSkills, folderWith, writeFiles } from "../../test-support/index.js";

const inRepo = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

it("lists, compares and deletes what a host recorded for its callers", async () => {
  const root = folderWith({});
  const traces = createTraceFiles(join(root, ".agent-skills/traces"));
  let last;
  for (const [version, execute] of [
    ["1.0.0", () => 1],
    ["1.1.0", () => JSON.parse("\u001b[2J")],
  ]) {
    const runtime = createRuntime({
      skills: [defineSkill({ name: "brew", version, description: "Brews.", execute })],
      stores: { traces },
    });
    for (let count = 0; count < 12; count++)
      last = await runtime.run("brew", {}, { caller: count % 2 ? "ann" : "bo" }).catch((error) => error);
  }
  const trace = (...args) => inProcess(root, ["trace", ...args]);
  const listed = await trace(
    "--skill",
    "brew",
    "--version",
    "1.1.0",
    "--status",
    "failed",
    "--since",
    "1h",
    "--caller",
    "ann",
    "--json",
  );
  expect(JSON.parse(listed.stdout).runs).toHaveLength(6);
  expect((await trace("health")).stdout).toMatch(
    /1\.1\.0 +12 +12 +0%.*WORSE.*To roll back: agent-skills rollback brew 1\.0\.0/s,
  );
  const { stdout } = await trace(last.traceId);
  expect([stdout.includes("Question 3 is the first to fail"), stdout.includes("\u001b")]).toEqual([true, false]);
  const older = await trace("last", "--skill", "brew", "--status", "done", "--json");
  expect(JSON.parse(older.stdout)).toMatchObject({ steps: [{ version: "1.0.0" }] });
  expect(await trace("health", "--status", "failed")).toMatchObject({ code: 2 });
  expect(await trace("delete", "--caller", "ann")).toMatchObject({ code: 1 });
  expect((await trace("delete", "--caller", "ann", "--yes")).stdout).toContain('Deleted the 12 runs of "ann"');
  expect(new Set((await traces.list({ everyone: true })).map(({ caller }) => caller))).toEqual(new Set(["bo"]));
});

it("replays a request through the research chain once the page is gone, and explains a choice", async () => {
  const page = readFileSync(inRepo("tools/repo/sample-article.html"));
  const server = createServer((_, response) => response.writeHead(200, { "content-type": "text/html" }).end(page));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const root = folderWith({ "agent-skills.yaml": JSON.stringify({ skills: [inRepo("skills/research")] }) });
  await inProcess(root, ["ask", `http://${host}/retries 帮我整理一份研究笔记`], { AGENT_SKILLS_ALLOW_HOSTS: host });
  server.close();
  const ran = ["research_note", "web_fetch_article", "summarize_content", "build_research_note"];
  expect(JSON.parse((await inProcess(root, ["trace", "replay", "--json"])).stdout)).toEqual({
    divergences: [],
    ran,
    stoodIn: [],
  });
  expect((await inProcess(root, ["trace", "why", "web_summary"])).stdout).toMatch(
    /研究笔记.*Loaded: yes.*Outranked by:.*research_note/s,
  );
});

it("saves a run of several skills outside each one's package", async () => {
  const skill = (name) => ({
    [`skills/${name}/SKILL.yaml`]: `name: ${name}\ndescription: Brews.\nsafety_tags: []`,
    [`skills/${name}/execute.js`]: "export default () => 1;",
  });
  const root = folderWith({ ...skill("boil"), ...skill("steep") });
  const { baseUrl } = await endpoint(({ body }) =>
    says(body.messages.length > 2 ? { content: "Tea." } : { tool_calls: [call("boil", "{}", "first"), call("steep")] }),
  );
  await inProcess(root, ["ask", "Make tea"], { OPENAI_BASE_URL: baseUrl, AGENT_SKILLS_MODEL: "small" });
  const { file, ran } = JSON.parse((await inProcess(root, ["trace", "save", "--dry-run", "--json"])).stdout);
  expect([dirname(file), ran]).toEqual(["skills", ["boil", "steep"]]);
});

it("shows a test's data before writing it, and the test fails when the skill changes", async () => {
  const code = (body) => ({ "skills/greet/execute.js": `export default (_, { name }) => ${body};` });
  const root = folderWith({
    "skills/greet/SKILL.yaml": "name: greet\ndescription: Greets.\nsafety_tags: []\nparameters: {name: {type: string}}",
    ...code("[process.env.GREETING, name, Boolean(process.env.GREET_API_KEY)]"),
  });
  const env = { GREETING: "你好", GREET_API_KEY: "sk-0123456789" };
  const file = "skills/greet/saved.test.ts";
  await inProcess(root, ["run", "greet", "--name", '`${ann@example.org}` */ "'], env);
  const refused = await inProcess(root, ["trace", "save", "--to", file], env);
  expect([refused.code, existsSync(join(root, file))]).toEqual([1, false]);
  expect(refused.stderr).toMatch(/input of greet.*GREETING.*Mail addresses in it: ann@example\.org/s);
  await agentSkills(root, ["trace", "save", "--to", file, "--yes"], env);
  expect(readFileSync(join(root, file), "utf8")).not.toContain("sk-0123");

  const vitest = () =>
    promisify(execFile)(process.execPath, [inRepo("node_modules/vitest/vitest.mjs"), "run", "--pool=threads"], {
      cwd: root,
    });
  await vitest();
  writeFiles(root, code("[process.env.GREETING, name.toUpperCase(), true]"));
  expect((await vitest().catch((error) => error)).stderr).toContain("greet: output[1]");
});
