// What every implementation of the trace store must do.
import { expect, test } from "vitest";
import { createRuntime, type RunEvent, type RunFilter, type RunOptions, type TraceStore } from "../src/index.js";
import { failure, skill } from "./index.js";

const SKILLS = [
  skill("echo", { version: "1.2.0", parameters: { text: { default: "" } }, execute: (_, input) => input }),
  skill("flow", { steps: [{ skill: "echo", with: { text: "你好" } }] }),
  skill("broken", { version: "2.0.0", execute: () => Promise.reject(new Error("down")) }),
  skill("lesser", { execute: (context) => (context.degrade("guess", "No data."), 1) }),
];

/** `open` gives an empty store, and `reopen` another on the same data, as a second process would have. */
export function traceContract(
  open: () =>
    | { store: TraceStore; reopen(): TraceStore | Promise<TraceStore> }
    | Promise<{ store: TraceStore; reopen(): TraceStore | Promise<TraceStore> }>,
): void {
  async function setUp() {
    const { store, reopen } = await open();
    const start = Date.now() - 60_000;
    let now = start;
    const clock = { now: () => now, after: () => () => {} };
    const runtime = createRuntime({ skills: SKILLS, stores: { traces: store }, payloads: true, clock });
    async function run(name: string, options: RunOptions = {}, input = {}): Promise<string> {
      now += 1000;
      return (await runtime.run(name, input, options).catch((error) => error)).traceId;
    }
    const ids = async (filter?: RunFilter, from = store) => (await from.list(filter)).map(({ traceId }) => traceId);
    return { store, reopen, run, ids, start };
  }

  test("gives back a run's events, its tree and its summary, to another process too", async () => {
    const { store, reopen, run, start } = await setUp();
    const traceId = await run("flow");
    const events = await store.events(traceId);
    expect(events.map(({ type }) => type).join(" ")).toBe(
      "run.start step.start plan step.start step.end step.end run.end",
    );
    await store.flush();
    const other = await reopen();
    expect(await other.events(traceId)).toEqual(events);
    expect(await other.read("last")).toMatchObject({
      traceId,
      status: "done",
      steps: [{ skill: "flow", steps: [{ input: { text: "你好" }, output: { text: "你好" } }] }],
    });
    const calls = [{ skill: "flow" }, { skill: "echo", version: "1.2.0", status: "done" }];
    expect(await other.list()).toMatchObject([{ traceId, name: "flow", at: start + 1000, status: "done", calls }]);
  });

  test("lists the newest first, by skill, version, status, time and page", async () => {
    const { store, run, ids, start } = await setUp();
    const [echo, flow, broken, lesser] = [
      await run("echo"),
      await run("flow"),
      await run("broken"),
      await run("lesser"),
    ];
    expect(await ids()).toEqual([lesser, broken, flow, echo]);
    expect(await ids({ skill: "echo" })).toEqual([flow, echo]);
    expect(await ids({ skill: "echo", version: "1.2" })).toEqual([flow, echo]);
    expect(await ids({ skill: "echo", version: "2.0.0" })).toEqual([]);
    expect(await ids({ status: "failed", limit: 1 })).toEqual([broken]);
    expect(await ids({ status: "degraded" })).toEqual([lesser]);
    expect(await ids({ since: start + 2000, until: start + 4000 })).toEqual([broken, flow]);
    expect(await ids({ before: broken, limit: 1 })).toEqual([flow]);
    expect((await failure(store.list({ status: "ok" as never }))).code).toBe("invalid_options");
  });

  test("shows a run to its caller alone", async () => {
    const { store, run, ids } = await setUp();
    const [anns, nobodys] = [await run("echo", { caller: { id: "ann", pin: "4711-pin" } }), await run("echo")];
    expect(JSON.stringify(await store.events(anns, "ann"))).not.toContain("4711-pin");
    for (const other of ["bo", undefined]) expect((await failure(store.read(anns, other))).code).toBe("not_found");
    for (const id of ["last", "", `../anonymous/${nobodys}`])
      expect((await failure(store.read(id, "bo"))).code).toBe("not_found");
    expect(await ids({ caller: "ann" })).toEqual([anns]);
    expect(await ids()).toEqual([nobodys]);
    expect(await ids({ everyone: true })).toEqual([nobodys, anns]);
  });

  test("deletes one caller's runs, for readers that have seen them too", async () => {
    const { store, reopen, run, ids } = await setUp();
    const [anns, bos] = [await run("echo", { caller: "ann" }), await run("echo", { caller: "bo" })];
    await store.flush();
    const other = await reopen();
    expect(await ids({ everyone: true }, other)).toEqual([bos, anns]);
    await store.deleteCaller("ann");
    await store.deleteCaller("nobody");
    expect(await ids({ everyone: true }, other)).toEqual([bos]);
    expect((await failure(other.read(anns, "ann"))).code).toBe("not_found");
    const again = await run("echo", { caller: "ann" });
    expect(await ids({ caller: "ann" })).toEqual([again]);
  });

  test("keeps a leg that never ended, and joins the next to it as one run", async () => {
    const { store, reopen, run } = await setUp();
    const sample = await store.events(await run("flow", { caller: "sample" }), "sample");
    const traceId = sample[0]!.traceId.replace(/-.*/, "-000000000000");
    const events = sample.map((event): RunEvent => ({ ...event, traceId, caller: undefined }));
    for (const event of events.slice(0, 5)) store.record(event);
    await store.flush();
    const other = await reopen();
    const calls = [{ status: "unfinished" }, { status: "done" }];
    expect(await other.list({ skill: "echo" })).toMatchObject([{ traceId, status: "unfinished", calls }]);

    const changes = { 0: { resumes: "crash" }, 4: { replayed: true } };
    for (const [at, event] of events.entries()) other.record({ ...event, ...Object(changes)[at] });
    await other.flush();
    expect(await store.list()).toMatchObject([
      { traceId, status: "done", calls: [{ status: "done" }, { status: "done" }] },
    ]);
    expect((await store.read(traceId)).legs).toMatchObject([{ status: "unfinished" }, { resumes: "crash" }]);
  });

  test("keeps many runs at once apart", async () => {
    const { store, run } = await setUp();
    const texts = Array.from({ length: 60 }, (_, at) => `user-${at}`);
    await Promise.all(texts.map((text) => run("echo", { caller: text }, { text })));
    expect(await store.list({ everyone: true, status: "done" })).toHaveLength(60);
    for (const text of texts) expect((await store.read("last", text)).steps[0]!.output).toEqual({ text });
  });
}
