// Workers in processes of their own, which are killed, frozen and told to stop.
import { expect, test, vi } from "vitest";
import { writeFiles } from "../../core/test-support/folder.js";
import { deployment, failure, until } from "../test-support/index.js";

const OPEN = { safety: "open" } as const;

function setUp() {
  const place = deployment({ lease: "1s" });
  const reached = (deed: string, times = 1) =>
    until(() => expect(place.deeds().filter((each) => each === deed)).toHaveLength(times));
  return { ...place, ...place.connect(), reached, openGate: () => writeFiles(place.folder, { gate: "" }) };
}

test("a run whose worker is killed goes on from its last finished step, in one trace", async () => {
  const { runner, stores, spawnWorker, reached, openGate, deeds, keys, redis } = setUp();
  const first = spawnWorker();
  const running = runner.run("report", { think: "gate" }, OPEN);
  await reached("think");
  await until(async () => expect(await stores.traces!.list()).toHaveLength(1));
  expect(await redis("LINDEX", (await keys("run:*:log"))[0]!, 0)).toMatch(/^@runs\//);
  first.kill("SIGKILL");
  await first.ended;
  openGate();
  spawnWorker();
  const { traceId } = await running;
  expect(deeds()).toEqual(["gather", "think", "think", "send"]);
  const legs = [{ status: "unfinished" }, { resumes: "crash", status: "done" }];
  await until(async () => expect(await stores.traces!.read(traceId)).toMatchObject({ status: "done", legs }));
});

test("a side effect that its worker died in is reported as unknown, and not run again", async () => {
  const { runner, spawnWorker, reached, deeds } = setUp();
  const first = spawnWorker();
  const running = failure(runner.run("report", { send: "gate" }, OPEN));
  await reached("send");
  first.kill("SIGKILL");
  spawnWorker();
  expect(await running).toMatchObject({ code: "outcome_unknown", skill: "send" });
  expect(deeds()).toEqual(["gather", "think", "send"]);
});

test("a frozen worker that wakes after another has finished its run does nothing more", async () => {
  const { runner, stores, spawnWorker, reached, openGate, deeds } = setUp();
  const frozen = spawnWorker();
  const running = runner.run("report", { think: "gate" }, OPEN);
  await reached("think");
  await until(async () => expect(await stores.traces!.list()).toHaveLength(1));
  frozen.kill("SIGSTOP");
  openGate();
  spawnWorker();
  const { traceId } = await running;
  frozen.kill("SIGCONT");
  frozen.kill("SIGTERM");
  expect(await frozen.ended).toEqual([0, null]);
  expect(deeds().filter((deed) => deed === "send")).toHaveLength(1);
  expect(await runner.status(traceId)).toMatchObject({ state: "done" });
  expect(await stores.traces!.list()).toMatchObject([{ status: "done" }]);
  expect((await stores.traces!.read(traceId)).status).toBe("done");
});

test("a run that kills every worker ends in a clear error, and those that shared its workers do not", async () => {
  const { runner, stores, spawnWorker, openGate, deeds } = setUp();
  const poisoned = failure(runner.run("poison"));
  const others = Promise.all([1, 2, 3].map(() => runner.run("think", { gate: "gate" })));
  for (let deaths = 1; deaths <= 4; deaths++) {
    await spawnWorker().ended;
    // Until now they were in hand at every death.
    if (deaths === 2) openGate();
  }
  spawnWorker();
  expect(await poisoned).toMatchObject({ code: "worker_died", message: expect.stringContaining("4 workers died") });
  expect(await stores.traces!.read((await poisoned).traceId!)).toMatchObject({ name: "poison", status: "failed" });
  expect(await others).toHaveLength(3);
  expect(deeds().filter((deed) => deed === "poison")).toHaveLength(4);
});

test("a resumed run that is given up says that it may have acted, and its trace says how it ended", async () => {
  const { runner, stores, spawnWorker, reached, keys, redis } = setUp();
  const first = spawnWorker();
  const { approval, traceId } = await failure(runner.run("report", { send: "gate" }, { approve: () => "pause" }));
  const resuming = failure(runner.resume(approval!.id, { approved: true }));
  await reached("send");
  await redis("HSET", (await keys("run:*:log"))[0]!.replace(/:log$/, ""), "crashes", 3);
  first.kill("SIGKILL");
  spawnWorker();
  expect(await resuming).toMatchObject({ code: "worker_died", acted: true, traceId });
  expect(await stores.traces!.list()).toMatchObject([{ traceId, name: "report", code: "worker_died" }]);
});

test("a worker that is still at a run keeps it when BullMQ hands its ticket to another", async () => {
  const { runner, status, spawnWorker, reached, openGate, keys, redis } = setUp();
  spawnWorker({ concurrency: 1 });
  const running = runner.run("send", { gate: "gate" }, OPEN);
  await reached("send");
  spawnWorker();
  await until(async () => expect((await status()).workers).toBe(2));
  // As when Redis was away for longer than the lock.
  const [lock] = await keys("bull:runs:*:lock");
  await redis("DEL", lock!);
  await until(async () => expect(await redis("HGET", lock!.replace(/:lock$/, ""), "ats")).not.toMatch(/^[12]$/));
  openGate();
  expect((await running).output).toBe("send ");
});

test("a worker that learns it was overtaken leaves the end of the trace to the one who took over", async () => {
  const { runner, stores, spawnWorker, reached, keys, redis } = setUp();
  const worker = spawnWorker({ concurrency: 1, drain: "100ms" });
  await runner.submit({ kind: "run", skill: "think", input: { gate: "gate" } });
  await reached("think");
  await redis("HSET", (await keys("run:*"))[0]!, "token", "another", "turn", 1e6);
  await until(async () => expect(await keys("bull:runs:delayed")).toHaveLength(1));
  worker.kill("SIGTERM");
  await worker.ended;
  expect(await stores.traces!.list({ status: "failed" })).toEqual([]);
});

test("SIGTERM lets the run in hand finish, and takes no other", async () => {
  const { runner, status, spawnWorker, reached, openGate, deeds } = setUp();
  const worker = spawnWorker({ concurrency: 1 });
  const running = runner.run("think", { gate: "gate" });
  await reached("think");
  const { id } = await runner.submit({ kind: "run", skill: "gather", input: {} });
  worker.kill("SIGTERM");
  // Longer than the lease, which a worker that drains must keep up.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  expect(await status()).toMatchObject({ workers: 1, running: 1 });
  openGate();
  await running;
  expect(await worker.ended).toEqual([0, null]);
  expect([deeds(), await runner.status(id), (await status()).workers]).toEqual([["think"], { state: "queued" }, 0]);
});

test("a run that outlasts the drain is handed on, as often as it takes, and its runner hears of no end", async () => {
  const { runner, spawnWorker, reached, openGate, deeds } = setUp();
  const ends = vi.fn();
  const running = runner.run(
    "report",
    { think: "gate" },
    { ...OPEN, onEvent: ({ type }) => type === "run.end" && ends() },
  );
  for (const times of [1, 2, 3, 4]) {
    const worker = spawnWorker({ drain: "100ms" });
    await reached("think", times);
    worker.kill("SIGTERM");
    expect(await worker.ended).toEqual([0, null]);
  }
  openGate();
  spawnWorker();
  await running;
  expect([deeds().filter((deed) => deed !== "think"), ends.mock.calls.length]).toEqual([["gather", "send"], 1]);
});

test("a run that is cancelled after its worker died does not go on", async () => {
  const { runner, spawnWorker, reached, deeds } = setUp();
  const first = spawnWorker();
  const { id } = await runner.submit({ kind: "run", skill: "report", input: { think: "gate" } }, OPEN);
  await reached("think");
  first.kill("SIGKILL");
  await runner.cancel(id);
  spawnWorker();
  await until(async () => expect(await runner.status(id)).toMatchObject({ error: { code: "cancelled" } }));
  expect(deeds()).toEqual(["gather", "think"]);
});

test("a job whose worker is killed comes again, and says that it may have acted", async () => {
  const { queue, spawnWorker, reached } = setUp();
  await queue.forCaller().add("tea", 1);
  const first = spawnWorker({ notices: true } as never);
  await reached("tea");
  first.kill("SIGKILL");
  const tea = vi.fn();
  await until(async () => (await queue.work({ tea }, { once: true }), expect(tea).toHaveBeenCalled()));
  expect(tea.mock.calls).toMatchObject([[{ attempts: 2, mayHaveActed: true }]]);
});
