import { describe, expect, it, vi } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { createMemoryStore, createRuntime, SkillError } from "../index.js";
import { fakeClock } from "../testing/index.js";

const parameters = { query: { type: "string", default: "green tea" } };
const fail = (code, options) => () => Promise.reject(new SkillError(code, `${code}!`, options));
const down = fail("upstream_error", { retryable: true });

it("climbs every rung in order, with an event for each", async () => {
  const [tried, rungs] = [[], []];
  const trying =
    (name) =>
    (_, { query }) => (tried.push(`${name} ${query}`), down());
  const search = skill("search", {
    parameters,
    fallback: [{ retry: 1 }, { source: "mirror" }, { cache: "1h" }, { skill: "local" }],
    execute: trying("main"),
    narrow: ({ query }) => ({ query: query.split(" ")[0] }),
    sources: { mirror: trying("mirror") },
  });
  const runtime = createRuntime({
    skills: [search, skill("local", { parameters })],
    onEvent: (event) => event.type === "fallback" && rungs.push(event.fallback),
  });
  expect(await runtime.run("search")).toMatchObject({
    output: "local",
    degraded: [{ skill: "search", fallback: "skill:local", reason: "upstream_error!" }],
  });
  expect(tried).toEqual(["main green tea", "main green", "mirror green tea"]);
  expect(rungs).toEqual(["retry", "source:mirror", "skill:local"]);
});

it("ends with the first failure, and retries only what a retry can help", async () => {
  const execute = vi.fn(fail("bad_key"));
  const error = await failure(
    skill("a", { execute, fallback: [{ retry: 2 }, { source: "b" }], sources: { b: down } }).run({}),
  );
  expect(error).toMatchObject({ code: "bad_key", summary: "bad_key! Its fallbacks failed too: upstream_error!" });
  expect(execute).toHaveBeenCalledOnce();
});

it.each(["invalid_input", "approval_refused", "not_found"])("never falls back from %s", async (code) => {
  const a = skill("a", {
    execute: fail(code, { retryable: true }),
    fallback: [{ source: "b" }],
    sources: { b: () => "lesser" },
  });
  expect((await failure(a.run({}))).code).toBe(code);
});

it("carries a nested fallback up to the result, but not one from an attempt that failed", async () => {
  const inner = skill("inner", { execute: (context) => context.degrade("guess", "no data") });
  const execute = (context) => context.run("inner", {}).then(down);
  const outer = skill("outer", {
    dependencies: ["inner"],
    execute,
    fallback: [{ source: "b" }],
    sources: { b: () => 1 },
  });
  const runtime = createRuntime({ skills: [inner, outer, skill("flow", { steps: [{ skill: "inner" }] })] });
  expect((await runtime.run("flow")).degraded).toEqual([{ skill: "inner", fallback: "guess", reason: "no data" }]);
  expect((await runtime.run("outer")).degraded.map(({ fallback }) => fallback)).toEqual(["source:b"]);
});

it("passes over a source that does not apply, with no event and no word in the error", async () => {
  const mirror = Object.assign(fail("no_mirror"), { applies: (config, { query }) => config.mirror === query });
  const run = async (config) => {
    const rungs = [];
    const a = skill("a", { parameters, execute: down, fallback: [{ source: "mirror" }], sources: { mirror } });
    const onEvent = (event) => event.type === "fallback" && rungs.push(event.fallback);
    return [(await failure(createRuntime({ skills: [a], config, onEvent }).run("a"))).summary, rungs];
  };
  expect(await run({})).toEqual(["upstream_error!", []]);
  expect(await run({ a: { mirror: "green tea" } })).toEqual([expect.stringContaining("no_mirror"), ["source:mirror"]]);
});

it("gives equal marks once", async () => {
  const inner = skill("inner", { parameters, execute: (context, { query }) => context.degrade("guess", query) });
  const execute = (context) => Promise.all(["a", "b", "a"].map((query) => context.run("inner", { query })));
  const runtime = createRuntime({ skills: [inner, skill("outer", { dependencies: ["inner"], execute })] });
  expect((await runtime.run("outer")).degraded.map(({ reason }) => reason)).toEqual(["a", "b"]);
});

describe("a lesser result, in a later outage", () => {
  /** `execute` and `mirror` work only in the first run, if at all. Gives the marks of the second, or its error. */
  async function later({ execute = down, mirror = down, cacheable = false, narrow = undefined }) {
    let isUp = true;
    const whileUp = (work) => (context, input) => (isUp ? work(context, input) : down());
    const a = skill("a", {
      parameters,
      dependencies: ["inner"],
      fallback: [{ retry: 1 }, { source: "mirror" }, { cache: "1h" }],
      execute: whileUp(execute),
      sources: { mirror: Object.assign(whileUp(mirror), { cacheable }) },
      narrow,
    });
    const inner = skill("inner", { execute: (context) => context.degrade("guess", "No data.") });
    const runtime = createRuntime({ skills: [a, inner] });
    await runtime.run("a");
    isUp = false;
    return runtime.run("a").then(
      ({ degraded }) => degraded.map(({ fallback, reason }) => `${fallback}: ${reason}`).slice(1),
      ({ code }) => code,
    );
  }

  it("is served with the marks that it had", async () => {
    expect(await later({ execute: (context) => context.degrade("few", "No key.") })).toEqual(["few: No key."]);
    expect(await later({ mirror: () => 1, cacheable: true })).toEqual(["source:mirror: upstream_error!"]);
    expect(
      await later({ execute: (_, { query }) => (query === "tea" ? 1 : down()), narrow: () => ({ query: "tea" }) }),
    ).toEqual(["retry: upstream_error! This result is for a narrowed input."]);
  });

  it.each([
    ["a source that is not cacheable gave it", { mirror: () => 1 }],
    ["a nested call fell back", { execute: (context) => context.run("inner", {}) }],
    ["it followed a permission error", { execute: fail("permission_denied"), mirror: () => 1, cacheable: true }],
  ])("is not served if %s", async (_, parts) => {
    expect(await later(parts)).toBe("upstream_error");
  });
});

describe("the cache", () => {
  async function warmed(fields = {}) {
    const [clock, cache, execute] = [fakeClock(), createMemoryStore(), vi.fn(() => "good")];
    const run = ({ version = "1.0.0", config, caller = "ann", input } = {}) =>
      createRuntime({
        skills: [skill("a", { version, parameters, execute, fallback: [{ cache: "1h" }], ...fields })],
        clock,
        config,
        stores: { cache },
        safety: "open",
      }).run("a", input, { caller });
    await run();
    execute.mockImplementation((context) =>
      Promise.reject(context.beforeEffect(new SkillError("upstream_error", "Down."))),
    );
    return { run, clock, execute };
  }

  it("serves the last good result, with its age, until it is too old", async () => {
    const { run, clock } = await warmed();
    await clock.advance(3_600_000);
    // Serving it must not make it young again.
    expect(await run()).toMatchObject({
      output: "good",
      degraded: [{ fallback: "cache", reason: expect.stringContaining("from 2030-01-01T00:00") }],
    });
    await clock.advance(1);
    expect((await failure(run())).code).toBe("upstream_error");
  });

  it.each([
    { caller: "bo" },
    { version: "1.0.1" },
    { config: { a: { region: "us" } } },
    { input: { query: "oolong" } },
  ])("has nothing for %j", async (other) => {
    expect((await failure((await warmed()).run(other))).code).toBe("upstream_error");
  });

  it("is shared when the skill opts in", async () => {
    expect((await (await warmed({ shared: true })).run({ caller: "bo" })).output).toBe("good");
  });

  it.each([
    new SkillError("permission_denied", "No."),
    Object.assign(new Error("No."), { status: 403 }),
    Object.assign(new Error("No."), { code: "EACCES" }),
  ])("gives nothing after a permission error, then or in a later outage (%#)", async (denial) => {
    const { run, execute } = await warmed();
    execute.mockRejectedValueOnce(denial);
    expect((await failure(run())).code).toBe("permission_denied");
    expect((await failure(run())).code).toBe("upstream_error");
  });

  it("never stands in for a side effect", async () => {
    expect((await failure((await warmed({ safety_tags: ["sends_message"] })).run())).code).toBe("upstream_error");
  });
});

describe("a skill with side effects", () => {
  const ladder = { fallback: [{ retry: 2 }, { source: "b" }], sources: { b: () => "replaced" } };
  const sender = (execute, fields) => skill("send", { safety_tags: ["sends_message"], execute, ...ladder, ...fields });
  const open = (skills) => createRuntime({ skills, safety: "open" });

  it.each([
    ["an error", down, {}],
    ["a tool's word that its last call did nothing", fail("upstream_error", { retryable: true, acted: false }), {}],
    ["a timeout", () => new Promise(() => {}), { timeout: "20ms" }],
    ["invalid output", () => ({ ticket: "T-9" }), { output: { properties: { ticket: { type: "integer" } } } }],
  ])("runs once after %s, and so does the skill around it", async (_, body, fields) => {
    const execute = vi.fn(body);
    const outer = skill("outer", { dependencies: ["send"], execute: (context) => context.run("send", {}), ...ladder });
    expect(await failure(open([outer, sender(execute, fields)]).run("outer"))).toMatchObject({
      acted: true,
      retryable: false,
      summary: expect.stringContaining("do not repeat"),
    });
    expect(execute).toHaveBeenCalledOnce();
  });

  it("is not repeated by a workflow whose later step fails", async () => {
    const execute = vi.fn(() => "sent");
    const flow = skill("flow", { steps: [{ skill: "send" }, { skill: "log" }], fallback: [{ retry: 1 }] });
    expect((await failure(open([flow, sender(execute), skill("log", { execute: down })]).run("flow"))).acted).toBe(
      true,
    );
    expect(execute).toHaveBeenCalledOnce();
  });

  it("is refused when code in the same run asks for it again", async () => {
    const execute = (context) => context.run("send", {}).catch(() => context.run("send", {}));
    expect(
      (await failure(open([skill("outer", { dependencies: ["send"], execute }), sender(down)]).run("outer"))).code,
    ).toBe("already_acted");
  });

  it("is retried when it vouches that it did nothing, with the same idempotency key", async () => {
    const keys = [];
    const execute = (context) =>
      keys.push(context.idempotencyKey) === 1
        ? Promise.reject(context.beforeEffect(new Error("No connection.")))
        : "sent";
    expect((await open([sender(execute)]).run("send")).output).toBe("sent");
    expect(keys).toEqual([keys[0], keys[0]]);
  });

  it("gets a key for each item, which repeats only with the task's id and caller", async () => {
    const runtime = open([
      skill("all", { steps: [{ skill: "send", each: [1, 1] }] }),
      sender((context) => context.idempotencyKey),
    ]);
    const keys = async (options) => (await runtime.run("all", {}, options)).output;
    const first = await keys({ taskId: "t" });
    expect(await keys({ taskId: "t" })).toEqual(first);
    expect((await runtime.run("send", {}, { taskId: "t" })).output).toBe(first[0]);
    expect(new Set([...first, ...(await keys({})), ...(await keys({ taskId: "t", caller: "bo" }))]).size).toBe(6);
  });
});

it("does not wait for ever on a store that hangs", async () => {
  const [clock, hang] = [fakeClock(), () => new Promise(() => {})];
  const set = vi.fn(hang);
  const running = skill("a", { fallback: [{ cache: "1h" }] }).run({}, { clock, stores: { cache: { set } } });
  await expect.poll(() => set).toHaveBeenCalled();
  await clock.advance(5000);
  expect(await running).toMatchObject({ output: "a", warnings: [expect.stringContaining("The cache of a failed")] });
});
