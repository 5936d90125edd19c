// What the first release left in Redis and on S3, which every later one must open.
// When a format changes, WRITE_FIXTURE=format-2.json writes the next. Keep the old ones, and add it to the list.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { deployment, dump, failure, skill, until } from "../test-support/index.js";

const fileOf = (name: string): URL => new URL(`../test-support/${name}`, import.meta.url);
const LONG = "茶".repeat(5400);
const ANN = { caller: "ann" };

function setUp(think: () => unknown) {
  const place = deployment({ keepTraces: "3650d" });
  const gather = vi.fn(() => "leaves");
  const skills = [
    skill("count", { parameters: { text: { type: "string" } }, execute: (_, { text }) => text.length }),
    skill("send", { safety_tags: ["sends_message"] }),
    skill("gather", { execute: gather }),
    skill("think", { parameters: { of: { type: "string" } }, execute: think }),
    skill("report", { steps: [{ skill: "gather" }, { skill: "think", with: { of: { $from: "gather" } } }] }),
  ];
  return { ...place, ...place.connect(), gather, start: () => place.work({ skills, pauseFor: "3650d" }) };
}

test.runIf(process.env.WRITE_FIXTURE)("writes the fixture", async () => {
  const think = vi.fn(() => new Promise(() => {}));
  const { runner, queue, stores, start, options, bucket } = setUp(think);
  const stop = start();
  const ended = (await runner.run("count", { text: "tea" }, ANN)).traceId;
  const paused = (await failure(runner.run("send", {}, { ...ANN, approve: () => "pause" }))).approval!.id;
  const halfDone = (await runner.submit({ kind: "run", skill: "report", input: {} }, ANN)).id;
  await until(() => expect(think).toHaveBeenCalled());
  await stop();
  const job = { kind: "run", skill: "count", input: { text: LONG } } as const;
  const queued = (await runner.submit(job, { ...ANN, idempotencyKey: "k" })).id;
  await queue.forCaller("ann").add("tea", { leaf: "龙井" });
  await Promise.all([stores.cache.set("a", "cached"), stores.artifacts.set("a", "kept")]);

  // Without expiries, so that it stays good.
  const redis = (await dump(options.redis, options.namespace))
    .filter(([, key]) => !/:(expiring|stalled-check)$/.test(key!))
    .map((command) => JSON.parse(JSON.stringify(command).replaceAll(options.namespace, "NAMESPACE")));
  const s3 = await Promise.all((await bucket.list("")).map(async (key) => [key, await bucket.get(key)]));
  const fixture = { ids: { ended, paused, halfDone, queued }, redis, s3: Object.fromEntries(s3) };
  writeFileSync(fileOf(process.env.WRITE_FIXTURE!), JSON.stringify(fixture, null, 2));
});

test.each(["format-1.json"])("opens %s", async (name) => {
  const { runner, queue, stores, start, options, bucket, redis, gather } = setUp(() => "thought");
  const fixture = JSON.parse(readFileSync(fileOf(name), "utf8").replaceAll("NAMESPACE", options.namespace));
  for (const command of fixture.redis) await redis(...(command as [string]));
  for (const [key, text] of Object.entries<string>(fixture.s3)) await bucket.put(key, text);
  const { ended, paused, halfDone, queued } = fixture.ids;

  expect(await runner.status(ended, "ann")).toMatchObject({ result: { output: 3 } });
  expect(await stores.traces!.read(ended, "ann")).toMatchObject({ status: "done", steps: [{ skill: "count" }] });
  expect(await stores.traces!.list({ ...ANN, skill: "count" })).toMatchObject([{ traceId: ended }]);
  expect([await stores.cache.get("a"), await stores.artifacts.get("a")]).toEqual(["cached", "kept"]);
  const tea = vi.fn();
  await queue.work({ tea }, { once: true });
  expect(tea.mock.calls).toMatchObject([[{ caller: "ann", data: { leaf: "龙井" } }]]);

  start();
  const outputs = [{ result: { output: LONG.length } }, { result: { output: "thought" } }];
  await until(async () =>
    expect(await Promise.all([queued, halfDone].map((id) => runner.status(id, "ann")))).toMatchObject(outputs),
  );
  expect(gather).not.toHaveBeenCalled();
  const job = { kind: "run", skill: "count", input: { text: LONG } } as const;
  expect(await runner.submit(job, { ...ANN, idempotencyKey: "k" })).toEqual({ id: queued });
  expect((await runner.resume(paused, { ...ANN, approved: true })).output).toBe("send");
});
