import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createQueue } from "@skills/queue";
import scheduleNotice from "@skills/schedule-notice";
import { expect, it, onTestFinished, vi } from "vitest";
import { mailServer } from "../../../../skills/office/send_email/test-support/mail-server.js";
import { inProcess } from "../../test-support/in-process.js";
import { agentSkills, folderWith, writeFiles } from "../../test-support/index.js";

const skillFolder = (name) => fileURLToPath(new URL(`../../../../skills/office/${name}`, import.meta.url));
const until = (check) => vi.waitFor(check, { timeout: 25_000 });

function project(config = {}, skills: string[] = []) {
  const cwd = folderWith({ "agent-skills.yaml": JSON.stringify({ config, skills: skills.map(skillFolder) }) });
  const queue = createQueue({ home: join(cwd, ".agent-skills") });
  const run = (...args: string[]) => inProcess(cwd, args);
  function startWorker() {
    const running = agentSkills(cwd, ["worker"]);
    onTestFinished(() => void running.child.kill("SIGKILL"));
    return running;
  }
  /** A notice that is due at once. */
  async function schedule(event: string, caller?: string): Promise<string> {
    const options = { tools: { queue }, approve: () => true, caller };
    return (await scheduleNotice.run({ event, time: "in 5 minutes" }, options)).output.id;
  }
  const listed = async (...args) => JSON.parse((await run("notices", "--json", ...args)).stdout).notices;
  return { cwd, run, startWorker, schedule, listed };
}

async function webhook(reply: (response: ServerResponse, count: number) => void) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ key: request.headers["idempotency-key"], ...Object(await json(request)) });
    reply(response, posts.length);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { posts, url: `http://127.0.0.1:${server.address().port}/hooks/secret-path` };
}

it("schedules, lists, and delivers on the console while a worker runs", async () => {
  const { run, startWorker, listed } = project({}, ["schedule_notice"]);
  const scheduled = await run("run", "schedule_notice", "--event", "开会\u001b[2J", "--time", "五分钟后", "--yes");
  const { id } = JSON.parse(scheduled.stdout);
  const list = await run("notices");
  expect(list.stdout).toMatch(new RegExp(`${id}  waiting .* 开会`));
  expect(list.stderr).toContain("No worker is running");

  const worker = startWorker();
  await once(worker.child.stdout!, "data");
  worker.child.kill("SIGTERM");
  expect(await worker).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Reminder: 开会\ufffd\[2J\nWhen: /) });
  expect(await listed()).toEqual([]);
  expect(await listed("--all")).toMatchObject([{ id, state: "delivered" }]);
});

it("delivers a missed notice late, and says so", async () => {
  const { run, schedule } = project();
  vi.setSystemTime(Date.now() - 3_600_000);
  await schedule("Tea").finally(() => vi.useRealTimers());
  expect((await run("worker", "--once")).stdout).toMatch(/is late: it was due at .*, and the event's time has passed/);
});

it("holds back the notices of a disabled version, until the entry is lifted", async () => {
  const { cwd, run, schedule, listed } = project();
  await schedule("Tea");
  writeFiles(cwd, { "agent-skills.yaml": `disabled: [schedule_notice@${scheduleNotice.version}]` });
  expect(await run("worker", "--once")).toMatchObject({
    code: 0,
    stdout: "",
    stderr: expect.stringContaining("Holding"),
  });
  expect(await listed()).toMatchObject([
    { state: "waiting", attempts: 0, held: expect.stringContaining("is disabled") },
  ]);
  writeFiles(cwd, { "agent-skills.yaml": "disabled: [schedule_notice@0.9.0]" });
  expect((await run("worker", "--once")).stdout).toContain("Reminder: Tea");
});

it("lists and cancels only the caller's own, and never delivers a cancelled one", async () => {
  const { run, schedule, listed } = project();
  const id = await schedule("Tea", "ann");
  expect(await listed()).toEqual([]);
  expect(await run("notices", "cancel", id, "--caller", "bo")).toMatchObject({ code: 1 });
  expect(await run("notices", "cancel", id, "--caller", "ann")).toMatchObject({ stdout: `Cancelled ${id}: Tea\n` });
  expect(await run("notices", "cancel")).toMatchObject({ code: 2 });
  expect(await run("worker", "--once")).toMatchObject({ code: 0, stdout: "" });
});

it("after kill -9 in the middle of a webhook, sends it again marked as a possible repeat", async () => {
  const { url, posts } = await webhook((response, count) => count > 1 && response.end());
  const { run, startWorker, schedule } = project({ schedule_notice: { webhook: url } });
  const id = await schedule("Tea", "ann");
  const worker = startWorker();
  await until(() => expect(posts).toHaveLength(1));
  await run("worker", "--once");
  expect(posts).toHaveLength(1);
  worker.child.kill("SIGKILL");
  await worker;
  await run("worker", "--once");
  expect(posts).toMatchObject([
    { version: 1, key: id, id, caller: "ann", event: "Tea", may_be_repeat: false },
    { key: id, may_be_repeat: true, text: expect.stringContaining("may be a repeat") },
  ]);
  expect((await run("notices", "--all", "--caller", "ann")).stdout).toContain("may have arrived twice");
});

it.each([404, 302])("retries a webhook that answers %i, then shows the failure without its path", async (status) => {
  const { url, posts } = await webhook((response) => response.writeHead(status, { location: "/next" }).end());
  const { run, schedule, listed } = project({ schedule_notice: { webhook: url, attempts: 2 } });
  await schedule("Tea");
  expect(await run("worker", "--once")).toMatchObject({ code: 1, stderr: expect.stringContaining("again in") });
  vi.setSystemTime(Date.now() + 60_000);
  await run("worker", "--once").finally(() => vi.useRealTimers());
  expect(await listed()).toMatchObject([{ state: "failed", attempts: 2 }]);
  const { stdout } = await run("notices");
  expect(stdout).toMatch(new RegExp(`failed .* Tea \\[attempt 2: .*${status}`));
  expect(stdout).not.toContain("secret-path");
  expect(posts).toMatchObject([{ may_be_repeat: false }, { may_be_repeat: false }]);
});

it("emails each caller's own address through send_email, with the event as text", async () => {
  const { settings, inbox } = await mailServer();
  const config = { send_email: settings, schedule_notice: { email: { ann: "ann@example.org" }, attempts: 1 } };
  const { run, schedule, listed } = project(config, ["send_email"]);
  await schedule("评审 [a](https://example.org)\r\nBcc: *b*", "ann");
  await schedule("Tea", "bo");
  await run("worker", "--once");
  expect(inbox).toMatchObject([{ recipients: ["ann@example.org"], subject: expect.stringContaining("评审") }]);
  expect(inbox[0].html).toMatch(/\[a\]\(https:\/\/example.org\)\s+Bcc: \*b\*/);
  expect(await listed("--caller", "bo")).toMatchObject([{ state: "failed", error: expect.stringContaining('"bo"') }]);
});

it.each([
  [{ webhok: "https://example.invalid" }, "webhok"],
  [{ webhook: "example.invalid/hook" }, "must be a URL"],
  [{ email: "ann" }, "email"],
  [{ email: "ann@example.org", webhook: "https://example.invalid" }, "Keep one"],
  [{ email: ["ann@example.org"] }, "pnpm add @skills/send-email"],
])("does not start with the settings %j", async (settings, message) => {
  const { run } = project({ schedule_notice: settings });
  expect(await run("worker")).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
});
