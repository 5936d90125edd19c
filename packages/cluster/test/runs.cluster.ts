import { createRuntime, newTraceId, type RunEvent, SkillError } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import { expect, test, vi } from "vitest";
import { deployment, dump, failure, skill, until } from "../test-support/index.js";

const echo = skill("echo", { parameters: { text: { default: "" } }, execute: (_, input) => input });

function sender() {
  const execute = vi.fn(() => "sent");
  return { execute, send: skill("send", { safety_tags: ["sends_message"], execute }) };
}

/** A skill that runs until it is cancelled. */
function endless() {
  const [began, stopped] = [vi.fn(), vi.fn()];
  const wait = skill("wait", { execute: ({ defer }) => (began(), defer(stopped), new Promise(() => {})) });
  return { wait, began, stopped };
}

test("gives the result, the events and the trace of a run that a worker did", async () => {
  const { connect, work, problems } = deployment();
  work({ skills: [echo] });
  const { runner, stores, status } = connect();
  const events: RunEvent[] = [];
  const result = await runner.run("echo", { text: "你好" }, { caller: "ann", onEvent: (event) => events.push(event) });
  expect(result).toMatchObject({ output: { text: "你好" }, degraded: [], warnings: [] });
  expect(events.map(({ type }) => type)).toEqual(["run.start", "step.start", "step.end", "run.end"]);
  await until(async () => expect(await stores.traces!.read(result.traceId, "ann")).toMatchObject({ status: "done" }));
  await until(async () => expect(await status()).toEqual({ workers: 1, queued: 0, running: 0, warnings: [] }));
  expect(problems).toEqual([]);
});

test("warns of a listener that failed, also when the run fails", async () => {
  const { connect, work } = deployment();
  work({ skills: [echo, skill("broken", { execute: () => Promise.reject(new Error("Broken.")) })] });
  const { runner } = connect();
  const options = { onEvent: () => Promise.reject(new Error("Deaf.")) };
  const warnings = ["An event listener failed: Deaf."];
  expect(await runner.run("echo", { text: "tea" }, options)).toMatchObject({ warnings });
  await expect(runner.run("broken", {}, options)).rejects.toMatchObject({ code: "execution_failed", warnings });
});

test("throws the error that the runtime would have thrown here", async () => {
  const { connect, work } = deployment();
  const down = new SkillError("upstream_error", "Down.", { retryable: true, details: { status: 503 } });
  const skills = [echo, skill("broken", { execute: () => Promise.reject(down) })];
  work({ skills });
  const { runner } = connect();
  for (const [name, input] of [
    ["broken", {}],
    ["echo", { text: 1, other: 2 }],
  ] as const) {
    const traceId = newTraceId();
    const [there, here] = await Promise.all(
      [runner, createRuntime({ skills })].map((each) => failure(each.run(name, input, { traceId }))),
    );
    expect(there).toBeInstanceOf(SkillError);
    expect([there.toJSON(), there.details, there.acted]).toEqual([here.toJSON(), here.details, here.acted]);
  }
});

test("asks, and streams the model's words", async () => {
  const { connect, work } = deployment();
  const reply = (request) => (request.onText?.("Green tea."), "Green tea.");
  work({ skills: [echo], tools: { model: scriptedModel([reply]) } });
  let heard = "";
  const { answer, history } = await connect().runner.ask("What should I drink?", { onText: (text) => (heard += text) });
  expect([answer, heard, history.length > 0]).toEqual(["Green tea.", "Green tea.", true]);
});

test("gives an ask's failed steps their whole errors, in its result and in its error", async () => {
  const { connect, work } = deployment();
  const send = skill("send", { safety_tags: ["sends_message"], execute: () => Promise.reject(new Error("Cut off.")) });
  const call = { toolCalls: [{ name: "send" }] };
  const down = () => Promise.reject(new SkillError("model_error", "Down."));
  work({ skills: [send], safety: "open", tools: { model: scriptedModel([call, "It failed.", call, down]) } });
  const { runner } = connect();
  for (const end of [await runner.ask("Send it"), (await failure(runner.ask("Send it"))).details]) {
    const { steps } = Object(end);
    expect(steps[0].error).toBeInstanceOf(SkillError);
    expect(steps[0].error.acted).toBe(true);
  }
});

test("asks the runner's approver, once, and refuses when there is none", async () => {
  const { connect, work } = deployment();
  const { send, execute } = sender();
  work({ skills: [send] });
  const { runner } = connect();
  const caller = { id: "ann", role: "admin" };
  for (const approve of [undefined, () => false, () => "yes" as never, () => Promise.reject(new Error("No line."))]) {
    expect((await failure(runner.run("send", {}, { approve }))).code).toBe("approval_refused");
  }
  const approve = vi.fn(() => new Promise<boolean>((resolve) => setTimeout(resolve, 2500, true)));
  expect((await runner.run("send", {}, { approve, caller })).output).toBe("sent");
  expect(approve.mock.calls).toMatchObject([[{ skill: "send", caller }]]);
  expect(execute).toHaveBeenCalledOnce();
});

test("pauses on one worker and goes on, once, on another, in one trace", async () => {
  const { connect, work } = deployment();
  const { send, execute } = sender();
  const stop = work({ skills: [send] });
  const { runner, stores } = connect();
  const { approval, traceId } = await failure(runner.run("send", {}, { caller: "ann", approve: () => "pause" }));
  await stop();
  work({ skills: [send] });
  const resume = (caller: string) => runner.resume(approval!.id, { approved: true, caller }).catch(({ code }) => code);
  expect(await resume("bo")).toBe("not_found");
  const ends = await Promise.all([resume("ann"), resume("ann")]);
  expect(ends).toEqual(expect.arrayContaining(["not_found", expect.objectContaining({ output: "sent", traceId })]));
  expect(execute).toHaveBeenCalledOnce();
  await until(async () =>
    expect(await stores.traces!.list({ caller: "ann" })).toMatchObject([{ traceId, status: "done" }]),
  );
});

test("keeps an accepted run until a worker comes, and its result for its caller alone", async () => {
  const { connect, work } = deployment();
  const { runner } = connect();
  const job = { kind: "run", skill: "echo", input: { text: "hers" } } as const;
  const options = { caller: "ann", idempotencyKey: "k" };
  const [{ id }, again] = await Promise.all([runner.submit(job, options), runner.submit(job, options)]);
  expect([again.id, await runner.status(id, "ann")]).toEqual([id, { state: "queued" }]);
  expect((await failure(runner.submit({ ...job, input: {} }, options))).code).toBe("idempotency_conflict");
  expect((await runner.submit(job, { ...options, caller: "bo" })).id).not.toBe(id);
  const onRun = vi.fn();
  work({ skills: [echo] }, { onRun });
  await until(() => expect(onRun).toHaveBeenCalledTimes(2));
  expect(await connect().runner.status(id, "ann")).toMatchObject({
    state: "done",
    result: { output: job.input, traceId: id },
  });
  expect((await runner.submit(job, options)).id).toBe(id);
  for (const other of ["bo", undefined]) {
    expect((await failure(runner.status(id, other))).code).toBe("not_found");
    expect((await failure(runner.cancel(id, other))).code).toBe("not_found");
  }
  expect((await failure(runner.status(`${id}:log`, "ann"))).code).toBe("not_found");
});

test("refuses a run when the queue is full, but not the repeat of one that is in it", async () => {
  const { connect, bucket } = deployment({ maxQueued: 1 });
  const { runner } = connect();
  const job = { kind: "run", skill: "echo", input: { text: "x".repeat(20_000) } } as const;
  const first = await runner.submit(job, { idempotencyKey: "k" });
  expect(await failure(runner.submit(job))).toMatchObject({ code: "busy", retryable: true });
  expect(await runner.submit(job, { idempotencyKey: "k" })).toEqual(first);
  expect(await bucket.list("")).toHaveLength(1);
});

test("pauses a run that nobody waits for", async () => {
  const { connect, work } = deployment();
  work({ skills: [sender().send] });
  const { runner } = connect();
  const { id } = await runner.submit({ kind: "run", skill: "send", input: {} }, { approve: () => true });
  const paused = { state: "failed", error: { code: "paused", approval: { skill: "send" } } };
  await until(async () => expect(await runner.status(id)).toMatchObject(paused));
});

test("lets the worker's approver answer for a run that nobody waits for, but not for one with no approver", async () => {
  const { connect, work } = deployment();
  work({ skills: [sender().send] }, { approve: () => true });
  const { runner } = connect();
  const job = { kind: "run", skill: "send", input: {} } as const;
  const ids = await Promise.all([runner.submit(job, { approve: () => "pause" }), runner.submit(job)]);
  const ends = [{ result: { output: "sent" } }, { error: { code: "approval_refused" } }];
  await until(async () => expect(await Promise.all(ids.map(({ id }) => runner.status(id)))).toMatchObject(ends));
});

test("stores no long value in Redis, no input in a BullMQ job, and nothing of a caller but the id", async () => {
  const { connect, work, options } = deployment();
  const { runner, queue } = connect();
  const [text, caller] = ["茶".repeat(100_000), { id: 7, token: "private-token" }];
  const { id } = await runner.submit({ kind: "run", skill: "mirror", input: { text } }, { caller });
  await runner.submit({ kind: "run", skill: "echo", input: { text: "short input" } });
  await queue.forCaller("7").add("tea", "short data");
  const before = await dump(options.redis, options.namespace);
  expect(JSON.stringify(before.filter(([, key]) => key!.includes(":bull:")))).not.toMatch(/short (input|data)/);

  const mirror = skill("mirror", {
    parameters: { text: { type: "string" } },
    execute: (context, { text }) => [context.caller, text],
  });
  work({ skills: [mirror, echo] }, { callerOf: (known) => ({ id: known, role: "admin" }) });
  const result = { output: [{ id: "7", role: "admin" }, text] };
  await until(async () => expect(await runner.status(id, caller)).toMatchObject({ result }));
  expect(JSON.stringify([before, await dump(options.redis, options.namespace)])).not.toMatch(/茶{100}|private-token/);
});

test("refuses to run as another caller than the one who asked", async () => {
  const { connect, work } = deployment();
  work({ skills: [echo] }, { callerOf: () => "root" });
  expect((await failure(connect().runner.run("echo", {}, { caller: "ann" }))).message).toContain("callerOf must give");
});

test("forgets results, long values and traces when their time is up", async () => {
  const { connect, work, bucket, keys } = deployment({ keepResults: "300ms", keepTraces: "300ms" });
  const { runner, stores } = connect();
  const onRun = vi.fn();
  const stop = work({ skills: [echo] }, { onRun });
  const { id } = await runner.submit(
    { kind: "run", skill: "echo", input: { text: "x".repeat(20_000) } },
    { idempotencyKey: "k" },
  );
  await until(() => expect(onRun).toHaveBeenCalled());
  await stop();
  await until(async () => expect((await failure(runner.status(id))).code).toBe("not_found"));
  expect(await bucket.list("")).toHaveLength(3);
  work({ skills: [echo] });
  await until(async () => expect(await bucket.list("")).toEqual([]));
  expect(await stores.traces!.list()).toEqual([]);
  await until(async () => expect((await keys()).filter((key) => !/:(bull|workers):|sweeping/.test(key))).toEqual([]));
});

test("cancels a queued run, which then never starts, and a running one, whose cleanups run", async () => {
  const { connect, work } = deployment();
  const { wait, began, stopped } = endless();
  const { runner, status } = connect();
  const [first, second] = [new AbortController(), new AbortController()];
  const queued = failure(runner.run("wait", {}, { signal: first.signal }));
  await until(async () => expect((await status()).queued).toBe(1));
  first.abort();
  expect(await queued).toMatchObject({ code: "cancelled", acted: false });

  work({ skills: [wait] });
  const running = failure(runner.run("wait", {}, { signal: second.signal }));
  const { id } = await runner.submit({ kind: "run", skill: "wait", input: {} });
  await until(() => expect(began).toHaveBeenCalledTimes(2));
  second.abort();
  await connect().runner.cancel(id);
  expect(await running).toMatchObject({ code: "cancelled", traceId: expect.any(String) });
  await until(async () => expect(await runner.status(id)).toMatchObject({ error: { code: "cancelled" } }));
  expect([began.mock.calls.length, stopped.mock.calls.length]).toEqual([2, 2]);
});

test("says so when there is no worker, and withdraws the run", async () => {
  const { connect, work } = deployment({ patience: "300ms" });
  const { send, execute } = sender();
  expect(await failure(connect().runner.run("send"))).toMatchObject({ code: "no_worker", acted: false });
  const cluster = connect();
  await cluster.work({ runtime: createRuntime({ skills: [send], safety: "open" }), once: true });
  expect([execute.mock.calls.length, (await cluster.status()).queued]).toEqual([0, 0]);
  work({ skills: [send], safety: "open" });
  await until(async () => expect((await cluster.status()).workers).toBe(1));
  expect((await cluster.runner.run("send")).output).toBe("sent");
});

test("gives each of many callers their own result, from several workers, with no S3", async () => {
  const { connect, work, problems } = deployment({ s3: undefined });
  const whose = skill("whose", { parameters: { pad: { default: "" } }, execute: ({ caller }) => caller });
  for (const _ of [1, 2]) work({ skills: [whose] });
  const { runner } = connect();
  const callers = Array.from({ length: 200 }, (_, at) => `user-${at}`);
  const results = await Promise.all(
    callers.map((caller, at) => runner.run("whose", { pad: "x".repeat(at * 100) }, { caller })),
  );
  expect(results.map(({ output }) => output)).toEqual(callers);
  expect(problems).toEqual([]);
});

test("refuses what cannot cross to a worker", async () => {
  const { runner } = deployment().connect();
  for (const options of [
    { allow: () => false },
    { beforeModelCall() {} },
    { disabled: () => [] },
    { traceId: "../x" },
    { maxTokens: 0 },
  ]) {
    expect((await failure(runner.run("echo", {}, options))).code).toBe("invalid_options");
  }
  for (const input of [1n, { n: NaN }, "x".repeat(33e6)])
    expect((await failure(runner.run("echo", input))).code).toBe("invalid_input");
});
