import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { failure, folderWith, skill } from "../../../test-support/index.js";
import {
  createFileApprovals,
  createFileStore,
  createRuntime,
  createTraceFiles,
  deleteCallerRecords,
  newTraceId,
} from "../../index.js";
import { eventsIn } from "../lines.js";

const FIXTURE = new URL("../../../test-support/traces-format-1", import.meta.url);
const echo = skill("echo", {
  parameters: { text: { default: "" } },
  fallback: [{ cache: "1h" }],
  execute: (_, { text }) => text,
});
const pathsIn = (root) => readdirSync(root, { recursive: true }).map((name) => join(root, name));
const textIn = (root) =>
  pathsIn(root)
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path, "utf8"))
    .join();

function setUp(options) {
  const root = join(folderWith({}), "traces");
  const traces = createTraceFiles(root, options);
  const runtime = createRuntime({ skills: [echo], stores: { traces }, payloads: true });
  return { root, traces, run: (text, caller) => runtime.run("echo", { text }, { caller }) };
}

it("holds all callers together to the size bound, the index and their folders included", async () => {
  const { root, traces, run } = setUp({ maxBytes: 400_000 });
  let last;
  for (let count = 0; count < 300; count++) last = await run("tea", `user-${count}`);
  await traces.flush();
  const used = pathsIn(root).reduce((sum, path) => sum + Math.ceil(statSync(path).size / 4096) * 4096, 0);
  expect(used).toBeLessThanOrEqual(420_000);
  const runs = await traces.list({ everyone: true, limit: Infinity });
  expect([runs[0].traceId.slice(0, 9), runs.length > 30]).toEqual([last.traceId.slice(0, 9), true]);
  for (const { traceId, caller } of runs) expect((await traces.read(traceId, caller)).status).toBe("done");
  await run("x".repeat(500_000));
  expect((await traces.list({ everyone: true })).length).toBeGreaterThan(30);
});

it("forgets what is too old, even if nothing has run since", async () => {
  const { root, traces, run } = setUp();
  const [old, recent] = [await run("old"), await run("recent")];
  await traces.flush();
  const longAgo = new Date(Date.now() - 31 * 86_400_000);
  for (const path of [`anonymous/${old.traceId}.jsonl`, "index/swept"]) utimesSync(join(root, path), longAgo, longAgo);
  expect(await createTraceFiles(root).list()).toMatchObject([{ traceId: recent.traceId }]);
  expect(textIn(root)).not.toContain(old.traceId);
  for (const bad of [{ maxAge: "soon" }, { maxBytes: 0 }]) expect(() => createTraceFiles(root, bad)).toThrow(/must be/);
});

it.skipIf(process.platform === "win32")("lets only its user read", async () => {
  const { root, run } = setUp();
  await run("tea");
  expect([root, ...pathsIn(root)].filter((path) => statSync(path).mode & 0o077)).toEqual([]);
});

it("finishes the run, and says so, when the trace cannot be written", async () => {
  const { root, traces, run } = setUp();
  writeFileSync(root, "");
  // Enough that the later ones are written in batches.
  const results = await Promise.all(Array.from({ length: 60 }, () => run("tea")));
  for (const result of results)
    expect(result).toMatchObject({ output: "tea", warnings: [expect.stringContaining("The trace was not stored")] });
  await traces.flush();
});

it("loses only the half-written line of a trace or of the index", async () => {
  const { root, traces, run } = setUp();
  const { traceId } = await run("茶");
  const file = join(root, "anonymous", `${traceId}.jsonl`);
  const whole = readFileSync(file);
  const events = await traces.events(traceId);
  const cuts = fc.property(fc.nat(whole.length), (cut) => {
    const kept = whole.subarray(0, cut).toString();
    const complete = kept.split("\n").filter((line) => whole.toString().split("\n").includes(line) && line).length;
    expect(eventsIn(kept + whole, "trace")).toEqual([...events.slice(0, complete), ...events]);
  });
  fc.assert(cuts, { seed: 1, numRuns: 100 });
  expect(eventsIn(whole.toString().replace('"step.start"', "step"), "trace").map(({ type }) => type)).toContain(
    "warning",
  );
  appendFileSync(join(root, "index/0000000001.jsonl"), '\n{"v":1,"owner":"anony');
  expect(await traces.list()).toHaveLength(1);
  await run("more");
  expect([(await traces.list()).length, (await createTraceFiles(root).list()).length]).toEqual([2, 2]);
});

describe("a busy process", () => {
  /** Time stands still, so the store stays busy and the runs begin together. */
  async function busy(options) {
    vi.useFakeTimers({ toFake: ["Date", "performance", "setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const parts = setUp(options);
    for (let count = 0; count < 30; count++) await parts.run("tea", "early");
    return { ...parts, files: () => readdirSync(join(parts.root, "anonymous")) };
  }

  it("puts a caller's short runs in one file, and gives back each alone", async () => {
    const { root, run, files } = await busy();
    const first = await run("one\u2028line");
    const runs = [first, await run(first.traceId), await run("three")];
    await run("boris's", "boris");
    expect(files()).toEqual([`${first.traceId.slice(0, 8)}.runs.jsonl`]);
    expect(textIn(join(root, "anonymous"))).not.toContain("boris");
    const other = createTraceFiles(root);
    for (const { traceId, output } of runs)
      expect(await other.read(traceId)).toMatchObject({ traceId, legs: [{ status: "done" }], steps: [{ output }] });
    expect((await other.read("last")).traceId).toBe((await other.list())[0].traceId);
    for (const [id, caller] of [[first.traceId, "boris"], [first.traceId.slice(0, 12)]])
      expect((await failure(other.read(id, caller))).code).toBe("not_found");
  });

  it("loses no run to a half-written one, nor to a file that was deleted while it was open", async () => {
    const { root, traces, run, files } = await busy();
    await run("deleted");
    rmSync(root, { recursive: true });
    const before = await run("before");
    appendFileSync(join(root, "anonymous", files()[0]), '\n{"v":1,"traceId":"0');
    const after = await run("after");
    for (const { traceId } of [before, after])
      expect(await traces.read(traceId)).toMatchObject({ status: "done", notes: [] });
    expect(await traces.list()).toHaveLength(2);
  });

  it("joins a later leg to a run in a shared file", async () => {
    const { traces, run, files } = await busy();
    const { traceId } = await run("tea");
    for (const event of await traces.events(traceId))
      traces.record(event.type === "run.start" ? { ...event, resumes: "crash" } : event);
    expect(files()).toHaveLength(2);
    expect((await traces.read(traceId)).legs).toMatchObject([{ resumes: undefined }, { resumes: "crash" }]);
  });

  it("puts a shared leg after an earlier one that was cut short, when a host uses an id again", async () => {
    const { root, traces } = await busy();
    const traceId = newTraceId();
    createTraceFiles(root).record({ type: "run.start", traceId, at: Date.now(), name: "echo", taskId: traceId });
    vi.setSystemTime(Date.now() + 1000);
    await createRuntime({ skills: [echo], stores: { traces } }).run("echo", {}, { traceId });
    expect(await traces.read(traceId)).toMatchObject({ status: "done", legs: [{ status: "unfinished" }, {}] });
  });

  it("counts each run as 4 kB, and lists only what it can still read", async () => {
    const { traces, run } = await busy({ maxBytes: 2_000_000 });
    let last;
    for (let count = 0; count < 1000; count++) {
      last = await run("tea");
      vi.setSystemTime(Date.now() + 4);
    }
    await traces.flush();
    const runs = await traces.list({ everyone: true, limit: Infinity });
    expect([runs[0].traceId, runs.length > 400, runs.length < 520]).toEqual([last.traceId, true, true]);
    for (const { traceId, caller } of runs) expect((await traces.read(traceId, caller)).status).toBe("done");
  });
});

it("leaves nothing of a deleted caller on disk, and all of the others", async () => {
  const home = folderWith({});
  const stores = {
    traces: createTraceFiles(join(home, "traces")),
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
    approvals: createFileApprovals(join(home, "approvals")),
  };
  const steps = [{ skill: "echo", with: { text: { $from: "inputs.text" } } }, { skill: "send" }];
  const skills = [
    echo,
    skill("send", { safety_tags: ["sends_message"] }),
    skill("flow", { parameters: { text: {} }, steps }),
  ];
  const runtime = createRuntime({ skills, stores, payloads: true, approve: () => "pause" });
  for (const caller of ["annabel", "boris"])
    await failure(runtime.run("flow", { text: caller.repeat(600) }, { caller }));
  expect(await deleteCallerRecords("annabel", stores)).toEqual({
    deleted: ["approvals", "artifacts", "cache", "traces"],
    unable: [],
  });
  expect(textIn(home)).not.toContain("annabel");
  for (const name of Object.keys(stores)) expect(textIn(join(home, name))).toContain("boris");
  expect((await deleteCallerRecords("boris", { cache: { ...stores.cache, deleteAll: undefined } })).unable).toEqual([
    "cache",
  ]);
});

it.skipIf(process.platform === "win32")(
  "keeps every run that ended, and each side effect that began, when eight writers are killed",
  async () => {
    const root = folderWith({});
    const script = `
    import { writeSync } from "node:fs";
    import { createRuntime, createTraceFiles, defineSkill } from ${JSON.stringify(new URL("../../../dist/index.js", import.meta.url).href)};
    const skills = [
      defineSkill({ name: "quick", description: "Ends.", execute: () => 1 }),
      defineSkill({ name: "fatal", description: "Acts.", safety_tags: ["writes_data"], execute: () => process.kill(process.pid, "SIGKILL") }),
    ];
    const runtime = createRuntime({ skills, safety: "open", stores: { traces: createTraceFiles(process.argv[1], { maxBytes: 8e6 }) } });
    for (let count = 0; count < 100; count++) writeSync(1, (await runtime.run("quick", {}, { caller: "user-" + (count % 3) })).traceId + " ");
    await runtime.run("fatal");`;
    const ended = await Promise.all(
      Array.from({ length: 8 }, async () => {
        const child = spawn(process.execPath, ["--input-type=module", "-e", script, root], {
          stdio: ["ignore", "pipe", "inherit"],
        });
        onTestFinished(() => void child.kill());
        const [output] = await Promise.all([child.stdout.toArray(), once(child, "exit")]);
        return output.join("").trim().split(" ");
      }),
    );
    const traces = createTraceFiles(root);
    const done = await traces.list({ everyone: true, status: "done", limit: Infinity });
    expect(done.map(({ traceId }) => traceId).sort()).toEqual(ended.flat().sort());
    expect([done.length, (await traces.list({ skill: "fatal", status: "unfinished" })).length]).toEqual([800, 8]);
  },
);

it("opens a folder of format 1", async () => {
  const root = folderWith({});
  cpSync(FIXTURE, root, { recursive: true });
  const traces = createTraceFiles(root, { maxAge: Infinity });
  const calls = [{ skill: "flow" }, { skill: "greet", tokens: 10 }, { skill: "send", status: "done" }];
  expect(await traces.list({ caller: "ann" })).toMatchObject([{ name: "flow", status: "done", calls }]);
  expect(await traces.read("last", "ann")).toMatchObject({
    legs: [{ status: "paused" }, { resumes: "approval", status: "done" }],
    steps: [
      { input: { name: "Ann" }, output: "sent", steps: [{ output: "你好", replayed: true }, { output: "sent" }] },
    ],
  });
  const shared = await traces.list({ caller: "bo" });
  const read = await Promise.all(shared.map(({ traceId }) => traces.read(traceId, "bo")));
  expect(read.map(({ steps }) => steps[0].output)).toEqual(["second", "first"]);
});
