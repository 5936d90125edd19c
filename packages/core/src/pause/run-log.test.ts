import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { folderWith, skill } from "../../test-support/index.js";
import { newTraceId } from "../run/trace-id.js";
import { createRuntime } from "../runtime.js";
import { createFileApprovals, createMemoryApprovals } from "../stores/approval-store.js";

const never = new Promise(() => {});
const parameters = { name: { type: "string" } };

/** One run's log, and processes that die: at an append, before or after it is stored, or inside a step. */
function world(steps, { approvals = createMemoryApprovals(), extra = [] } = {}) {
  const [entries, started, events] = [[], [], []];
  function life(call, { ticks = Infinity, inside } = {}) {
    return new Promise((resolve) => {
      let dead = false;
      const die = () => ((dead = true), resolve("died"), never);
      const tick = () => (dead || ticks-- <= 0 ? die() : undefined);
      async function execute(context, { name }) {
        await tick();
        started.push(name);
        await (name === inside ? die() : tick());
        return `${name}!`;
      }
      const skills = [
        skill("read", { parameters, execute }),
        skill("send", { parameters, execute, safety_tags: ["sends_message"] }),
        skill("flow", { steps, answer: steps.map(({ id }) => ({ $from: id })) }),
        ...extra,
      ];
      async function append(entry) {
        await tick();
        entries.push(entry);
        await tick();
      }
      async function take(...args) {
        await tick();
        return approvals.take(...args).finally(tick);
      }
      const stores = { approvals: { ...approvals, take } };
      const runtime = createRuntime({ skills, stores, onEvent: (event) => events.push(event) });
      call(runtime, { log: { entries: [...entries], append }, approve: () => true }).then(resolve, resolve);
    });
  }
  return { life, entries, started, events };
}
const step = (kind, name, after) => ({ id: name, skill: kind, with: { name: after ? { $from: after } : name } });
const flow = (runtime, options) => runtime.run("flow", {}, options);

it("goes on from the last step that ended, in the same trace and with the same count of steps", async () => {
  const steps = [step("send", "a"), step("read", "b", "a"), step("read", "c", "b")];
  const { life, started, events } = world(steps);
  expect(await life(flow, { inside: "a!!" })).toBe("died");
  const result = await life(flow);
  expect(result.output).toEqual(["a!", "a!!", "a!!!"]);
  expect(started).toEqual(["a", "a!", "a!!", "a!!"]);
  expect(result.usage.steps).toBe(4);
  const starts = events.filter(({ type }) => type === "run.start");
  expect(starts.map(({ traceId, taskId, resumes }) => [traceId, taskId, resumes])).toEqual([
    [result.traceId, result.traceId, undefined],
    [result.traceId, result.traceId, "crash"],
  ]);
});

it("reports a side effect that was under way as unknown, and runs neither it nor what follows", async () => {
  const { life, started } = world([step("read", "a"), step("send", "b"), step("send", "c")]);
  await life(flow, { inside: "b" });
  expect(await life(flow)).toMatchObject({ code: "outcome_unknown", skill: "send", acted: true, retryable: false });
  expect(started).toEqual(["a", "b"]);
});

it("does not repeat a side effect whose input is made from the clock", async () => {
  let now = 0;
  const stamp = skill("stamp", {
    dependencies: ["send"],
    execute: (context) => context.run("send", { name: `at ${now++}` }),
  });
  const { life, started } = world([step("read", "a")], { extra: [stamp] });
  const call = (runtime, options) => runtime.run("stamp", {}, options);
  await life(call, { inside: "at 0" });
  expect(await life(call)).toMatchObject({ code: "already_acted" });
  expect(started).toEqual(["at 0"]);
});

describe("on a release that has changed the workflow", () => {
  const before = [step("send", "a"), step("read", "b")];
  async function crashedThen(steps, options = {}) {
    const [old, changed] = [world(before), world(steps)];
    await old.life(flow, { inside: "b" });
    changed.entries.push(...old.entries);
    return { ended: await changed.life((runtime, own) => flow(runtime, { ...own, ...options })), ...changed };
  }

  it("does not send again under a step's new name and input", async () => {
    const { ended, started } = await crashedThen([step("send", "renamed"), step("read", "b")]);
    expect([ended.code, ended.acted, started]).toEqual(["already_acted", true, []]);
  });

  it("goes on through new steps, once it has come to all that it had sent", async () => {
    const { ended, started } = await crashedThen([step("read", "new"), ...before, step("send", "c")]);
    expect([ended.output.length, started]).toEqual([4, ["new", "b", "c"]]);
  });

  it("says that the run has acted, though it is now refused before its first step", async () => {
    expect((await crashedThen(before, { disabled: ["flow"] })).ended).toMatchObject({ code: "disabled", acted: true });
  });
});

it("keeps a secret from the skill's settings out of the log", async () => {
  const [entries, secret] = [[], "k-0123456789abcdef"];
  const execute = ({ config }) => Promise.reject(new Error(`Refused: ${config.api_key}`));
  const skills = [skill("leaky", { fallback: [{ retry: 1 }], execute })];
  const log = { entries: [], append: async (entry) => void entries.push(entry) };
  await createRuntime({ skills, config: { leaky: { api_key: secret } } })
    .run("leaky", {}, { log })
    .catch(() => {});
  expect([entries.join().includes("Refused"), entries.join().includes(secret)]).toEqual([true, false]);
});

it("treats a tagged workflow of untagged steps as one side effect", async () => {
  const save = skill("save", { safety_tags: ["writes_data"], steps: [step("read", "a")] });
  const { life, started } = world([step("read", "a")], { extra: [save] });
  const call = (runtime, options) => runtime.run("save", {}, options);
  await life(call, { inside: "a" });
  expect(await life(call)).toMatchObject({ code: "outcome_unknown", skill: "save" });
  expect(started).toEqual(["a"]);
});

it("climbs on after a crash when the skill had vouched that it did nothing", async () => {
  const post = skill("post", {
    safety_tags: ["sends_message"],
    parameters,
    fallback: [{ skill: "read" }],
    execute: (context) => Promise.reject(context.beforeEffect(new Error("No connection."))),
  });
  const { life } = world([step("read", "a")], { extra: [post] });
  const call = (runtime, options) => runtime.run("post", { name: "x" }, options);
  await life(call, { inside: "x" });
  expect(await life(call)).toMatchObject({ output: "x!", degraded: [{ fallback: "skill:read" }] });
});

it("never acts twice, and ends as a whole run would or in unknown, wherever it dies and however often", async () => {
  const kinds = fc.array(fc.constantFrom("read", "send"), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(kinds, fc.array(fc.nat(12), { maxLength: 4 }), async (chosen, deaths) => {
      const steps = chosen.map((kind, at) => step(kind, `${kind}${at}`));
      const { life, started } = world(steps);
      for (const ticks of deaths) await life(flow, { ticks });
      const ended = await life(flow);
      const sent = started.filter((name) => name.startsWith("send"));
      expect(sent).toEqual([...new Set(sent)]);
      const whole = steps.map(({ id }) => `${id}!`);
      expect([whole, ["outcome_unknown", "send"]]).toContainEqual(ended.output ?? [ended.code, ended.skill]);
    }),
    { numRuns: 300 },
  );
});

it("writes nothing for one step with no side effects, and a long output once", async () => {
  const { life, entries } = world(
    [step("read", "x".repeat(60)), step("send", "b")].map((each, at) => ({ ...each, id: `s${at}` })),
  );
  await life((runtime, options) => runtime.run("read", { name: "a" }, options));
  expect(entries).toEqual([]);
  await life(flow, { inside: "b" });
  expect(entries.join("").split("x".repeat(60))).toHaveLength(2);
});

it("stops before a side effect when the log refuses, as it does once another process has the run", async () => {
  const { life, started } = world([step("send", "a")]);
  const log = { entries: [], append: () => Promise.reject(new Error("Fenced.")) };
  expect(await life((runtime, options) => flow(runtime, { ...options, log }))).toMatchObject({ code: "log_failed" });
  expect(started).toEqual([]);
});

it("leaves a cancelled run able to go on elsewhere", async () => {
  const stop = new AbortController();
  const wait = skill("wait", { execute: () => (stop.signal.aborted ? "waited" : (stop.abort(), never)) });
  const { life, started } = world([step("send", "a"), { id: "w", skill: "wait" }], { extra: [wait] });
  const cancelled = await life((runtime, options) => flow(runtime, { ...options, signal: stop.signal }));
  expect(cancelled.code).toBe("cancelled");
  expect((await life(flow)).output).toEqual(["a!", "waited"]);
  expect(started).toEqual(["a"]);
});

it("refuses the log of another caller or call, a newer format, and an id that is no trace id", async () => {
  const { life, entries } = world([step("send", "a")]);
  const traceId = newTraceId();
  expect(await life((runtime, options) => flow(runtime, { ...options, traceId }))).toMatchObject({ traceId });
  const calls = [
    (runtime, options) => flow(runtime, { ...options, caller: "bob" }),
    (runtime, options) => runtime.run("read", { name: "a" }, options),
    (runtime) => flow(runtime, { traceId: "../x" }),
  ];
  for (const call of calls) expect((await life(call)).code).toBe("invalid_options");
  entries.push('{"v":2}');
  expect((await life(flow)).message).toMatch(/format 2.*Upgrade/);
});

describe.each([
  ["memory", () => createMemoryApprovals()],
  ["files", () => createFileApprovals(folderWith({}))],
])("a resume, with approvals in %s", (_, store) => {
  async function paused() {
    const made = world([step("read", "a"), step("send", "b"), step("read", "c")], { approvals: store() });
    const { approval } = await made.life((runtime) => flow(runtime, { approve: () => "pause" }));
    const resume = (runtime, options) => runtime.resume(approval.id, { ...options, approved: true });
    return { ...made, approval, resume };
  }

  it("loses nothing, wherever its process dies", async () => {
    const ends = [];
    for (let ticks = 0; ticks < 14; ticks++) {
      const { life, resume, started, approval } = await paused();
      await life(resume, { ticks });
      const ended = await life(resume);
      expect(ended.traceId).toBe(approval.traceId);
      expect(started.filter((name) => name !== "c").join("")).toMatch(/^ab?$/);
      ends.push(ended.code ?? ended.output.join(""));
    }
    expect(new Set(ends)).toEqual(new Set(["a!b!c!", "outcome_unknown"]));
  });

  it("does not go on from its log if another has used the approval meanwhile", async () => {
    const { life, resume, started, entries } = await paused();
    await life(resume, { ticks: 1 });
    expect(entries).toHaveLength(1);
    await life((runtime) => resume(runtime, {}));
    expect((await life(resume)).code).toBe("not_found");
    expect(started).toEqual(["a", "b", "c"]);
  });
});

it("calls no failure retryable once an earlier step of the run has acted", async () => {
  const runtime = createRuntime({ skills: [skill("send", { safety_tags: ["sends_message"] })], safety: "open" });
  const running = runtime.task("ask", null, {}, async (workbench) => {
    await workbench.runPlan({ steps: [{ skill: "send" }] }, { by: "match" });
    throw new Error("The model is down.");
  });
  await expect(running).rejects.toMatchObject({ acted: true, retryable: false });
});
