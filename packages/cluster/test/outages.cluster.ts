// Servers that restart, hang, fill up, or are set up wrongly.
import { inspect } from "node:util";
import { createRuntime } from "@skills/core";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { deployment, failure, ownValkey, skill, until } from "../test-support/index.js";
import { command, freePorts, startSeaweed } from "../test-support/servers.js";

const echo = skill("echo", { parameters: { text: { default: "" } }, execute: (_, input) => input });
const JOB = { kind: "run", skill: "echo", input: {} } as const;

/** A skill with a side effect, which ends when the test says. */
function gated() {
  let open!: () => void;
  const opened = new Promise<void>((resolve) => (open = resolve));
  const execute = vi.fn(() => opened.then(() => "sent"));
  const skills = [echo, skill("send", { safety_tags: ["sends_message"], timeout: "2m", execute })];
  return {
    runtime: { skills, safety: "open" as const },
    execute,
    open,
    begun: () => until(() => expect(execute).toHaveBeenCalled()),
  };
}

test("runs, results and jobs come through Valkey being killed, for longer than the lease", async () => {
  const valkey = await ownValkey();
  const { connect, work, problems } = deployment({ redis: valkey.url, lease: "1s" });
  const { runtime, execute, open, begun } = gated();
  const { runner, queue } = connect();
  work(runtime, { concurrency: 1 });
  const running = runner.run("send");
  await begun();
  const { id } = await runner.submit(JOB);
  await queue.forCaller().add("tea", 1);
  await valkey.stop();
  open();
  const meanwhile = runner.run("echo", { text: "meanwhile" });
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await valkey.start();
  expect([(await running).output, (await meanwhile).output]).toEqual(["sent", { text: "meanwhile" }]);
  await until(async () => expect((await runner.status(id)).state).toBe("done"));
  expect((await queue.forCaller().list("tea")).jobs).toMatchObject([{ state: "waiting" }]);
  expect(execute).toHaveBeenCalledOnce();
  expect(problems.join()).toContain("Redis cannot be reached");
});

test("a run that ends while Valkey is away for long is listed by the time that it has a result", async () => {
  const valkey = await ownValkey();
  const { connect, work, problems } = deployment({ redis: valkey.url, timeout: "500ms" });
  const [began, gate] = [vi.fn(), new AbortController()];
  const execute = () => new Promise((resolve) => (began(), (gate.signal.onabort = () => resolve("done"))));
  work({ skills: [skill("wait", { execute })] });
  const { runner, stores } = connect();
  const running = runner.run("wait");
  await until(() => expect(began).toHaveBeenCalled());
  await valkey.stop();
  gate.abort();
  await until(() => expect(problems.join()).toContain("Traces wait in memory"));
  await valkey.start();
  expect((await running).warnings).toEqual([]);
  expect(await stores.traces!.list()).toMatchObject([{ status: "done" }]);
});

test.each(["stop", "freeze"] as const)(
  "every call ends in a clear error, and a worker can stop, after Valkey's %s",
  async (fault) => {
    const valkey = await ownValkey();
    const { connect, work } = deployment({ redis: valkey.url, timeout: "1s", patience: "1s" });
    const { runtime, begun } = gated();
    const { runner, queue, stores, status } = connect();
    const stop = work(runtime);
    const accepted = failure(runner.run("send"));
    await begun();
    await valkey[fault]();
    const calls = [runner.run("echo"), runner.submit(JOB), runner.health(), status(), queue.forCaller().add("tea", 1)];
    calls.push(stores.cache.get("a") as never, queue.work({ tea() {} }, { once: true }) as never);
    const errors = await Promise.all([accepted, ...calls.map(failure)]);
    expect(errors.map(({ code }) => code)).toEqual(Array(8).fill("cluster_unavailable"));
    expect(errors[0]!.message).toContain(`ask for the status of ${errors[0]!.details!.run}`);
    expect(inspect(errors, { depth: 9 })).not.toContain(new URL(valkey.url).password);
    await stop();
  },
);

test("a worker that starts before Valkey waits for it", async () => {
  const valkey = await ownValkey();
  await valkey.stop();
  const { connect, work, problems } = deployment({ redis: valkey.url });
  work({ skills: [echo] });
  await until(() => expect(problems.join()).toContain("ECONNREFUSED"));
  await valkey.start();
  expect((await connect().runner.run("echo")).output).toEqual({ text: "" });
});

test("a Valkey that keeps nothing is warned of, and a run that it loses ends in an error", async () => {
  const valkey = await ownValkey({ appendonly: "no" });
  const { connect, work, problems } = deployment({ redis: valkey.url });
  const { runtime, begun } = gated();
  work(runtime);
  const running = failure(connect().runner.run("send"));
  await begun();
  await valkey.restart();
  expect((await running).code).toBe("run_lost");
  expect(problems[0]).toContain("appendonly off");
});

test("a run whose BullMQ job has gone gets another, from whoever waits for it or asks after it", async () => {
  const { connect, work, redis, keys } = deployment({ patience: "2s" });
  const { runner, status } = connect();
  const [running, { id }] = [runner.run("echo"), await runner.submit(JOB)];
  await until(async () => expect((await status()).queued).toBe(2));
  await redis("DEL", ...(await keys("bull:*")));
  work({ skills: [echo] });
  expect((await running).output).toEqual({ text: "" });
  await until(async () => expect((await runner.status(id)).state).toBe("done"));
});

test("work waits while its Valkey is a replica, as in a failover", async () => {
  const { connect, work, redis, problems } = deployment({ redis: (await ownValkey()).url });
  const { runtime, execute, open, begun } = gated();
  const { runner } = connect();
  work(runtime);
  const running = runner.run("send");
  await begun();
  await redis("REPLICAOF", "127.0.0.1", ...(await freePorts(1)));
  open();
  await until(() => expect(problems.join()).toContain("READONLY"));
  await redis("REPLICAOF", "NO", "ONE");
  expect([(await running).output, (await runner.run("echo")).output]).toEqual(["sent", { text: "" }]);
  expect(execute).toHaveBeenCalledOnce();
});

test("a full Valkey refuses new runs, and lets the one in hand end", async () => {
  const { connect, work, redis } = deployment({ redis: (await ownValkey()).url });
  const { runtime, open, begun } = gated();
  const { runner } = connect();
  work(runtime);
  const running = runner.run("send");
  await begun();
  await redis("CONFIG", "SET", "maxmemory", 1);
  expect(await failure(runner.submit(JOB))).toMatchObject({
    code: "storage_error",
    message: expect.stringContaining("out of memory"),
  });
  open();
  expect((await running).output).toBe("sent");
  await redis("CONFIG", "SET", "maxmemory", 0);
  expect((await runner.run("echo")).output).toEqual({ text: "" });
});

test("a Valkey that evicts, a wrong password and a wrong database are refused by name, with no secret shown", async () => {
  const { url } = await ownValkey({ "maxmemory-policy": "volatile-lru" });
  const wrong = Object.assign(new URL(url), { password: "not-the-password" }).href;
  for (const [redis, reason] of [
    [url, "Set it to noeviction"],
    [wrong, "refused the user or the password"],
    [`${url}/99`, "out of range"],
  ]) {
    const cluster = deployment({ redis }).connect();
    for (const call of [
      () => cluster.runner.submit(JOB),
      () => cluster.work({ runtime: createRuntime({ skills: [] }) }),
    ]) {
      const error = await failure(call());
      expect(error.message).toContain(reason);
      expect(inspect(error, { depth: 9 })).not.toContain(new URL(redis!).password);
    }
  }
});

test("a password with signs in it is read whole", async () => {
  const { url } = await ownValkey();
  await command(url, "CONFIG", "SET", "requirepass", "p@ss/w:rd#%20 茶");
  const redis = `redis://:${encodeURIComponent("p@ss/w:rd#%20 茶")}@${new URL(url).host}/3`;
  const { connect, work } = deployment({ redis });
  work({ skills: [echo] });
  expect((await connect().runner.run("echo")).output).toEqual({ text: "" });
});

test("wrong keys and a missing bucket are refused by name, with no key shown", async () => {
  const { s3 } = inject("servers");
  for (const [change, reason] of [
    [{ secretAccessKey: "not-the-secret" }, "403"],
    [{ url: `${s3.url}-other` }, "bucket exists"],
  ] as const) {
    const cluster = deployment({ s3: { ...s3, ...change } }).connect();
    const error = await failure(cluster.work({ runtime: createRuntime({ skills: [] }) }));
    expect(error.message).toContain(reason);
    expect(inspect(error, { depth: 9 })).not.toContain(s3.accessKeyId);
  }
});

test("a long input is not accepted without S3", async () => {
  const s3 = { ...inject("servers").s3, url: `http://127.0.0.1:${await freePorts(1)}/skills` };
  const { runner, status } = deployment({ s3, timeout: "1s" }).connect();
  expect((await failure(runner.submit({ ...JOB, input: { text: "x".repeat(20_000) } }))).message).toContain(
    "S3 cannot be reached",
  );
  await expect(status()).rejects.toThrow("ECONNREFUSED");
});

test("while S3 is away runs go on and say so, and their traces are stored when it is back", async () => {
  const seaweed = await startSeaweed();
  onTestFinished(() => seaweed.remove());
  const { connect, work, problems } = deployment({ s3: seaweed.s3, timeout: "2s" });
  const { runner, stores } = connect();
  work({ skills: [echo, skill("long", { execute: () => "x".repeat(20_000) })] });
  await seaweed.stop();
  const first = await runner.run("long");
  expect(first.output).toHaveLength(20_000);
  expect(first.warnings.join()).toContain("waits in memory");
  await until(() => expect(problems.join()).toContain("Traces wait in memory"));
  expect((await runner.run("echo")).warnings.join()).toContain("This trace waits in memory");
  await seaweed.start();
  await until(async () => expect(await stores.traces!.list({ status: "done" })).toHaveLength(2));
  expect((await stores.traces!.read(first.traceId)).status).toBe("done");
});

test("a run that can be neither ticketed nor withdrawn is not called safe to repeat, and gives its id", async () => {
  const { connect, redis, options } = deployment();
  // Keys of the wrong type make both scripts fail.
  for (const key of ["bull:runs:id", "expiring"]) await redis("HSET", `${options.namespace}:${key}`, "a", "b");
  const { message, details, retryable } = await failure(connect().runner.run("echo"));
  expect([message.includes(`ask for the status of ${details?.run}`), retryable]).toEqual([true, false]);
});
