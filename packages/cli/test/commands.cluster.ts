// The commands, in a project that has changed nothing but its settings.
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { agentSkills, folderWith, writeFiles } from "../test-support/index.js";
import { deployment, until } from "../../cluster/test-support/index.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const FILES = {
  "skills/whoami/SKILL.yaml": "{name: whoami, description: Says who calls., safety_tags: []}",
  "skills/whoami/execute.js": "export default ({ caller }) => (Promise.reject('stray'), { caller, pid: process.pid });",
  "hooks.mjs": `
    export const callerOf = (id) => ({ id, team: "tea" });
    export const authenticate = (request) => callerOf(request.headers.get("x-user"));
    export const allow = (_, caller) => caller.team === "tea";`,
};

function project(more: object = {}) {
  const { namespace, redis, s3 } = deployment().options;
  const cwd = folderWith(FILES);
  const skills = ["skills", here("../../../skills/office/schedule_notice")];
  const base = { skills, cluster: { namespace, s3: { url: s3.url } }, serve: { hooks: "hooks.mjs" } };
  const configure = (changes: object): void =>
    writeFiles(cwd, { "agent-skills.yaml": JSON.stringify({ ...base, ...changes }) });
  configure(more);
  mkdirSync(join(cwd, "node_modules/@skills"), { recursive: true });
  symlinkSync(here("../../cluster"), join(cwd, "node_modules/@skills/cluster"));
  const env = {
    AGENT_SKILLS_REDIS_URL: redis,
    AGENT_SKILLS_S3_ACCESS_KEY_ID: s3.accessKeyId,
    AGENT_SKILLS_S3_SECRET_ACCESS_KEY: s3.secretAccessKey,
  };
  function run(...args: string[]) {
    const running = agentSkills(cwd, args, env);
    onTestFinished(() => void running.child.kill("SIGKILL"));
    return running;
  }
  async function serve() {
    const { child } = run("serve", "--port", "0");
    let said = "";
    child.stderr!.on("data", (text) => (said += text));
    await until(() => expect(said).toMatch(/http:\S+\n/));
    const url = /http:\S+/.exec(said)![0];
    async function call(path: string, user: string, body?: object, headers = {}) {
      const init = body && { method: "POST", body: JSON.stringify(body) };
      const reply = await fetch(url + path, {
        ...init,
        headers: { "x-user": user, "content-type": "application/json", ...headers },
      });
      return { http: reply.status, ...Object(await reply.json()) };
    }
    return { child, call };
  }
  const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);
  return { cwd, run, json, serve, configure };
}

test("serve holds no state: what one accepts, a worker does and another answers for", async () => {
  const { cwd, run, json, serve } = project();
  const first = await serve();
  const { id } = await first.call("/skills/whoami/run", "ann", {}, { prefer: "respond-async" });
  first.child.kill("SIGKILL");
  expect(await json("worker", "--status")).toMatchObject({ workers: 0, queued: 1 });

  const [worker, { call }] = [run("worker"), await serve()];
  const output = { caller: { id: "ann", team: "tea" }, pid: worker.child.pid };
  await until(async () => expect(await call(`/jobs/${id}`, "ann")).toMatchObject({ status: "done", output }));
  expect((await call(`/jobs/${id}`, "bo")).http).toBe(404);
  await until(async () => expect((await call(`/runs/${id}`, "ann")).http).toBe(200));

  const { approval } = await call("/skills/schedule_notice/run", "ann", { event: "Tea", time: "in 5 minutes" });
  expect(await call(`/approvals/${approval.id}`, "ann", { approved: true })).toMatchObject({ http: 200 });
  await until(async () =>
    expect((await json("notices", "--all", "--caller", "ann")).notices).toMatchObject([{ state: "delivered" }]),
  );
  worker.child.kill("SIGTERM");
  expect(await worker).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Reminder: Tea"),
    stderr: expect.stringContaining("stray"),
  });
  expect(existsSync(join(cwd, ".agent-skills"))).toBe(false);
});

test("run stores its trace and its notice in the cluster, where the disabled list holds the notice back", async () => {
  const { run, json, configure } = project();
  const { traceId } = await json("run", "schedule_notice", "--event", "开会", "--time", "五分钟后", "--yes");
  expect(await json("trace", "last")).toMatchObject({ traceId, status: "done" });
  configure({ disabled: ["schedule_notice"] });
  expect(await json("worker", "--once")).toMatchObject({ held: 1, delivered: 0 });
  expect((await run("notices")).stdout).toContain("held back");
  configure({});
  await until(async () => expect((await run("worker", "--once")).stdout).toContain("Reminder: 开会"));
  expect(await json("trace", "delete", "--anonymous", "--yes")).toMatchObject({ runs: 1, unable: [] });
});

test("says what to do about a missing package, a password in the settings, and a rule that a worker cannot apply", async () => {
  const bare = await agentSkills(folderWith({}), ["notices"], { AGENT_SKILLS_REDIS_URL: "redis://127.0.0.1:1" });
  expect(bare).toMatchObject({ code: 1, stderr: expect.stringContaining("pnpm add @skills/cluster") });

  const { cwd, run, configure } = project({ cluster: { redis: "redis://:hunter2@127.0.0.1:1" } });
  const { stderr } = await run("worker");
  expect([stderr.includes("Put the whole URL in AGENT_SKILLS_REDIS_URL"), stderr.includes("hunter2")]).toEqual([
    true,
    false,
  ]);
  configure({});
  writeFiles(cwd, { "hooks.mjs": FILES["hooks.mjs"].replace("export const callerOf", "const callerOf") });
  expect(await run("worker")).toMatchObject({ code: 1, stderr: expect.stringContaining("Export callerOf") });
});
