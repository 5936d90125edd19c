// Old and new workers side by side.
import { scriptedModel } from "@skills/core/testing";
import { expect, test, vi } from "vitest";
import { deployment, failure, skill, until } from "../test-support/index.js";

const brew = (version: string, execute = () => version) =>
  skill("brew", { version, safety_tags: ["writes_data"], execute });
const menu = skill("menu", { steps: [{ skill: "brew" }] });
const OPEN = { safety: "open" } as const;

test("a worker that lacks a skill leaves the run for one that is still starting", async () => {
  const { connect, work, problems } = deployment();
  work({ skills: [] });
  const running = connect().runner.run("brew", {}, OPEN);
  await until(() => expect(problems.join()).toContain("left for another worker"));
  work({ skills: [brew("2.0.0")] });
  expect((await running).output).toBe("2.0.0");
});

test("a run that no worker can do ends in the reason", async () => {
  const { connect, work } = deployment({ patience: "500ms" });
  work({ skills: [brew("1.0.0")] });
  expect(await failure(connect().runner.run("brwe"))).toMatchObject({
    code: "not_found",
    message: expect.stringContaining("brew"),
  });
});

test("a run waits for the one worker that can do it, however idle the others are", async () => {
  const { connect, work } = deployment({ patience: "500ms" });
  const slow = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 1200, "2.0.0")));
  const { runner, status } = connect();
  work({ skills: [] });
  work({ skills: [brew("2.0.0", slow as never)] }, { concurrency: 1 });
  await until(async () => expect((await status()).workers).toBe(2));
  expect(await Promise.all([1, 2].map(() => runner.run("brew", {}, OPEN)))).toHaveLength(2);
});

test("a disabled version leaves its runs, and those of its workflows, to the version that replaces it", async () => {
  const { connect, work } = deployment();
  const { runner, status } = connect();
  const disabled = ["brew@2.0.0"];
  work({ skills: [brew("2.0.0"), menu], disabled });
  const stop = work({ skills: [brew("1.0.0"), menu], disabled });
  await until(async () => expect((await status()).workers).toBe(2));
  const results = await Promise.all(
    ["brew", "menu", "brew", "menu", "brew", "menu"].map((name) => runner.run(name, {}, OPEN)),
  );
  expect(results.map(({ output }) => output)).toEqual(Array(6).fill("1.0.0"));
  await stop();
  expect((await failure(runner.run("menu", {}, OPEN))).code).toBe("disabled");
});

test("an entry stops a run that was queued, and one that was paused, before it was made", async () => {
  const { connect, work } = deployment();
  const { runner } = connect();
  const execute = vi.fn(() => "brewed");
  const skills = [brew("2.0.0", execute)];
  const stop = work({ skills });
  const { approval } = await failure(runner.run("brew", {}, { approve: () => "pause" }));
  await stop();
  const { id } = await runner.submit({ kind: "run", skill: "brew", input: {} }, OPEN);
  work({ skills, disabled: ["brew"] });
  expect((await failure(runner.resume(approval!.id, { approved: true }))).code).toBe("disabled");
  await until(async () => expect(await runner.status(id)).toMatchObject({ error: { code: "disabled" } }));
  expect(execute).not.toHaveBeenCalled();
});

test("a worker that lacks a paused run's skill does not use its approval up", async () => {
  const { connect, work, problems } = deployment();
  const { runner } = connect();
  const stop = work({ skills: [brew("2.0.0")] });
  const { approval } = await failure(runner.run("brew", {}, { approve: () => "pause" }));
  await stop();
  work({ skills: [] });
  const resuming = runner.resume(approval!.id, { approved: true });
  await until(() => expect(problems.join()).toContain("needs brew"));
  work({ skills: [brew("2.0.0")] });
  expect((await resuming).output).toBe("2.0.0");
});

test("an ask that paused under one version is asked about again under the next, and asks its model nothing twice", async () => {
  const { connect, work } = deployment();
  const { runner } = connect();
  const stop = work({ skills: [brew("1.0.0")], tools: { model: scriptedModel([{ toolCalls: [{ name: "brew" }] }]) } });
  const first = await failure(runner.ask("Brew", { approve: () => "pause" }));
  await stop();
  work({ skills: [brew("2.0.0")], tools: { model: scriptedModel(["{{brew}}"]) } });
  const { approval } = await failure(runner.resume(first.approval!.id, { approved: true }));
  expect([first.approval!.version, approval!.version]).toEqual(["1.0.0", "2.0.0"]);
  const done = await runner.resume(approval!.id, { approved: true });
  expect(done).toMatchObject({ answer: "2.0.0", traceId: first.traceId });
});

test("an ask that moves to a version whose contract its plan no longer fits does not act again", async () => {
  const { connect, work } = deployment();
  const [execute, hang] = [vi.fn(() => "sent"), vi.fn(() => new Promise<never>(() => {}))];
  const send = (version: string, field: string) =>
    skill("send", { version, safety_tags: ["sends_message"], parameters: { [field]: { type: "string" } }, execute });
  const call = (field: string) => ({ toolCalls: [{ name: "send", arguments: { [field]: "Hi" } }] });
  const stop = work({ skills: [send("1.0.0", "text")], tools: { model: scriptedModel([call("text"), hang]) } });
  const asking = connect().runner.ask("Send Hi", OPEN);
  await until(() => expect(hang).toHaveBeenCalled());
  await stop();
  work({ skills: [send("2.0.0", "body")], tools: { model: scriptedModel([call("body"), "It was sent earlier."]) } });
  expect((await asking).steps.at(-1)).toMatchObject({ error: { code: "already_acted" } });
  expect(execute).toHaveBeenCalledOnce();
});

test("a run or a job in a newer format is left whole, and the run ends in a clear error if nobody can read it", async () => {
  const { connect, work, redis, keys, problems } = deployment({ patience: "1s" });
  const { runner, queue } = connect();
  const { id } = await runner.submit({ kind: "run", skill: "brew", input: {} }, OPEN);
  await redis("HSET", (await keys("run:*"))[0]!, "v", 2);
  work({ skills: [brew("1.0.0")] });
  await until(() => expect(problems.join()).toContain("has format 2"));
  const error = { code: "invalid_file", message: expect.stringContaining("Upgrade @skills/cluster") };
  await until(async () => expect(await runner.status(id)).toMatchObject({ error }));

  const job = await queue.forCaller().add("tea", 1);
  const [key] = await keys(`jobs:tea:*:${job.id}`);
  const readable = await redis<string>("SET", key!, '{"v": 2}', "GET");
  const [tea, onProblem] = [vi.fn(), vi.fn()];
  await queue.work({ tea }, { once: true, onProblem });
  expect((await queue.forCaller().list("tea")).unreadable).toEqual(onProblem.mock.calls.flat());
  expect([onProblem.mock.calls.length, tea.mock.calls.length]).toEqual([1, 0]);
  await redis("SET", key!, readable);
  await until(async () => (await queue.work({ tea }, { once: true }), expect(tea).toHaveBeenCalledOnce()));
});
