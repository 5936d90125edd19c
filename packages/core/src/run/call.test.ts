import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { createMemoryStore, createRuntime, defineTool, SkillError } from "../index.js";
import { fakeClock, scriptedModel } from "../testing/index.js";

const never = () => new Promise(() => {});
const run = (skills, input, options = {}) => createRuntime({ skills, ...options }).run(skills[0].name, input);

describe("validation", () => {
  it("applies defaults, and never starts the executor on bad input", async () => {
    const execute = vi.fn((_, { n }) => n * 2);
    const double = skill("double", { parameters: { n: { type: "integer", default: 4 } }, execute });
    expect(await failure(double.run({ n: "2" }))).toMatchObject({
      code: "invalid_input",
      skill: "double",
      retryable: false,
    });
    expect(execute).not.toHaveBeenCalled();
    expect(await double.run({})).toMatchObject({ output: 8, degraded: [], traceId: expect.any(String) });
  });

  it("drops an undeclared output and refuses a wrong one", async () => {
    const output = { type: "object", properties: { id: { type: "integer" } } };
    expect((await run([skill("a", { output, execute: () => ({ id: 1, hash: "x" }) })])).output).toEqual({ id: 1 });
    expect((await failure(run([skill("a", { output, execute: () => ({ id: "1" }) })]))).code).toBe("invalid_output");
  });

  it("wraps whatever is thrown, with the environment's secrets hidden", async () => {
    vi.stubEnv("SHOP_API_KEY", "sk-very-secret");
    const thrown = new Error("sk-very-secret refused at https://me:pw@host/?token=abc&q=tea");
    const error = await failure(run([skill("a", { execute: () => Promise.reject(thrown) })]));
    expect(error).toBeInstanceOf(SkillError);
    expect(error).toMatchObject({
      code: "execution_failed",
      message: "[hidden] refused at https://me:[hidden]@host/?token=[hidden]&q=tea",
    });
    expect((await failure(run([skill("a", { execute: () => Promise.reject(null) })]))).message).toBe("null");
  });
});

describe("timeouts, cancellation and cleanups", () => {
  it("stops a hung call at 30 s, with the calls inside it, and cleans up from the inside out", async () => {
    const [clock, log] = [fakeClock(), []];
    const hang = (name, then) => (context) => {
      context.signal.addEventListener("abort", () => log.push(`abort ${name}`));
      context.defer(() => log.push(`clean ${name}`));
      return then(context);
    };
    const skills = [
      skill("outer", { dependencies: ["inner"], execute: hang("outer", (context) => context.run("inner", {})) }),
      skill("inner", { timeout: "1h", execute: hang("inner", never) }),
    ];
    const failing = failure(run(skills, {}, { clock }));
    await expect.poll(() => clock.pending).toBe(2);
    await clock.advance(29_999);
    expect(log).toEqual([]);
    await clock.advance(1);
    expect(await failing).toMatchObject({ code: "timeout", skill: "outer", retryable: true });
    expect(log).toEqual(["abort outer", "abort inner", "clean inner", "clean outer"]);
    expect(clock.pending).toBe(0);
  });

  it.each([
    ["success", () => 1],
    ["failure", () => Promise.reject(new Error("no"))],
    ["cancellation", (stop) => (stop.abort(), never())],
  ])("runs cleanups last first on %s, past one that throws", async (_, finish) => {
    const [stop, log] = [new AbortController(), []];
    const execute = (context) => {
      context.defer(async () => log.push(await sleep(1, "first")));
      context.defer(() => JSON.parse("{"));
      context.defer(() => log.push("last"));
      return finish(stop);
    };
    await Promise.allSettled([skill("a", { execute }).run({}, { signal: stop.signal })]);
    expect(log).toEqual(["last", "first"]);
  });

  it("starts nothing under a signal that is already aborted", async () => {
    const execute = vi.fn();
    expect((await failure(skill("a", { execute }).run({}, { signal: AbortSignal.abort() }))).code).toBe("cancelled");
    expect(execute).not.toHaveBeenCalled();
  });

  it("leaves an executor that outlived its call with no way to call on, and still cleans up after it", async () => {
    let kept;
    await run([skill("a", { dependencies: ["b"], execute: (context) => void (kept = context) }), skill("b")]);
    const cleanup = vi.fn();
    kept.defer(cleanup);
    expect(cleanup).toHaveBeenCalledOnce();
    expect((await failure(kept.run("b", {}))).code).toBe("cancelled");
  });

  it("reports a failing listener or cleanup as a warning", async () => {
    const execute = (context) => context.defer(() => Promise.reject(new Error("stuck")));
    const { warnings } = await run([skill("a", { execute })], {}, { onEvent: () => JSON.parse("{") });
    expect(warnings).toEqual([expect.stringContaining("An event listener failed"), "A cleanup of a failed: stuck"]);
  });
});

describe("the limit on steps at once", () => {
  async function peakOf(widths, concurrency) {
    let [active, peak, done] = [0, 0, 0];
    const leaf = skill(`level_${widths.length}`, {
      async execute() {
        peak = Math.max(peak, ++active);
        await sleep(1);
        active--;
        done++;
      },
    });
    const levels = widths.map((width, at) =>
      skill(`level_${at}`, {
        dependencies: [`level_${at + 1}`],
        execute: (context) =>
          Promise.all(Array.from({ length: width }, () => context.run(`level_${at + 1}`, {}))).then(() => 0),
      }),
    );
    await run([...levels, leaf], {}, { concurrency });
    return { peak, done };
  }

  it("is two by default", async () => {
    expect(await peakOf([6])).toEqual({ peak: 2, done: 6 });
  });

  it("holds through any nesting, without a deadlock", async () => {
    const widths = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(widths, fc.integer({ min: 1, max: 3 }), async (tree, limit) => {
        const { peak, done } = await peakOf(tree, limit);
        expect(done).toBe(tree.reduce((a, b) => a * b));
        expect(peak).toBeLessThanOrEqual(limit);
      }),
      { numRuns: 40 },
    );
  });
});

describe("the context", () => {
  it("reaches only what the skill declares", async () => {
    const execute = async (context) => [
      Object.keys(context.tools),
      (await failure(context.run("other", {}))).code,
      context.config,
    ];
    const options = { tools: { db: {}, vault: {} }, config: { a: { region: "us" }, other: { key: 1 } } };
    expect((await run([skill("a", { dependencies: ["db"], execute }), skill("other")], {}, options)).output).toEqual([
      ["db"],
      "permission_denied",
      { region: "us" },
    ]);
  });

  it("makes a host's tool for each call from the caller, which nested calls inherit", async () => {
    const closed = [];
    const db = defineTool({
      create: async ({ caller, defer }) => (defer(() => closed.push(caller.id)), { user: caller.login }),
    });
    const skills = [
      skill("outer", { steps: [{ skill: "inner" }] }),
      skill("inner", { dependencies: ["db"], execute: (context) => context.tools.db.user }),
    ];
    const runtime = createRuntime({ skills, tools: { db } });
    const results = await Promise.all(
      [1, 2].map((id) => runtime.run("outer", {}, { caller: { id, login: `user${id}` } })),
    );
    expect([results.map(({ output }) => output), closed]).toEqual([
      ["user1", "user2"],
      [1, 2],
    ]);
    expect((await failure(runtime.run("outer", {}, { caller: { login: "nobody" } }))).code).toBe("invalid_options");
  });

  it("merges a result into the memo, and nothing else that the call did to its own", async () => {
    const meddle = (context, input) => {
      const seen = Object.keys(context.memo);
      expect(() => (context.memo.first.summary = "changed")).toThrow(TypeError);
      delete context.memo.first;
      context.memo.planted = {};
      input.list.push("changed");
      return seen;
    };
    async function execute(context) {
      const list = [];
      await context.run("first", {});
      await context.run("meddle", { list });
      return { list, memo: context.memo };
    }
    const skills = [
      skill("top", { dependencies: ["first", "meddle"], execute }),
      skill("first"),
      skill("meddle", { parameters: { list: { type: "array" } }, execute: meddle }),
    ];
    expect((await run(skills)).output).toEqual({
      list: [],
      memo: {
        first: { skill: "first", summary: '"first"', bytes: 7 },
        meddle: { skill: "meddle", summary: '["first"]', bytes: 9 },
      },
    });
  });

  it("does not keep one call's tools in a skill's default runtime", async () => {
    const whoami = skill("whoami", { dependencies: ["db"], execute: (context) => context.tools.db });
    expect((await whoami.run({}, { tools: { db: "mine" } })).output).toBe("mine");
    expect((await failure(whoami.run({}))).code).toBe("missing_dependency");
  });
});

describe("artifacts", () => {
  const long = { title: "Tea", content: "茶".repeat(50_000) };
  const skills = (shared) => [
    skill("top", { steps: [{ skill: "read" }, { skill: "count", with: { text: { $from: "read.content" } } }] }),
    skill("read", { shared, execute: () => long }),
    skill("count", {
      parameters: { text: { type: "string" } },
      execute: (context, { text }) => ({ length: text.length, ...context.memo.read }),
    }),
  ];

  it("keeps a short preview in the memo, and the whole value for its caller alone", async () => {
    const runtime = createRuntime({ skills: skills(false) });
    const { length, summary, ref } = (await runtime.run("top", {}, { caller: "ann" })).output;
    expect([length, summary.length < 2000, JSON.parse(summary).title]).toEqual([50_000, true, "Tea"]);
    expect(await runtime.artifact(ref, "ann")).toEqual(long);
    for (const other of ["bo", undefined]) expect((await failure(runtime.artifact(ref, other))).code).toBe("not_found");
  });

  it("shares them when the skill opts in", async () => {
    const runtime = createRuntime({ skills: skills(true) });
    expect(await runtime.artifact((await runtime.run("top", {}, { caller: "ann" })).output.ref, "bo")).toEqual(long);
  });

  it.each([
    ["too small", createMemoryStore({ maxBytes: 1000 })],
    ["broken", { set: () => Promise.reject(new Error("disk full")) }],
  ])("gives the next step the whole value though the store is %s", async (_, artifacts) => {
    expect((await run(skills(false), {}, { stores: { artifacts } })).output.length).toBe(50_000);
  });
});

describe("the budget", () => {
  it("covers nested calls, fan-out and retries, and no ladder gets past it", async () => {
    const execute = vi.fn(() => Promise.reject(new Error("down")));
    const skills = [
      skill("top", { steps: [{ skill: "flaky", each: [1, 2, 3] }], fallback: [{ retry: 5 }] }),
      skill("flaky", { execute, fallback: [{ retry: 5 }] }),
    ];
    expect(await failure(run(skills, {}, { budget: { steps: 4 } }))).toMatchObject({
      code: "budget_exceeded",
      usage: { steps: 4 },
    });
    expect(execute).toHaveBeenCalledTimes(3);
  });

  it("reports tokens by model, caps each reply by what is left, and stops when they are spent", async () => {
    const model = scriptedModel(Array(2).fill({ text: "ok", usage: { inputTokens: 50, outputTokens: 10 } }));
    async function execute({ tools }) {
      for (const small of [false, true, false]) await tools.model.chat({ messages: [], small });
    }
    const error = await failure(
      run([skill("a", { dependencies: ["model"], execute })], {}, { tools: { model }, budget: { tokens: 100 } }),
    );
    const each = { calls: 1, inputTokens: 50, outputTokens: 10 };
    expect(error).toMatchObject({
      code: "budget_exceeded",
      usage: { tokens: 120, models: { scripted: each, "scripted-small": each } },
    });
    expect(model.requests.map(({ maxTokens }) => maxTokens)).toEqual([100, 40]);
  });
});

it("keeps parallel model calls within one budget", async () => {
  const model = scriptedModel(
    Array(20).fill(({ maxTokens }) => ({ text: "ok", usage: { inputTokens: 1, outputTokens: maxTokens } })),
  );
  const execute = (context) => Promise.all(Array.from({ length: 20 }, () => context.generate({})));
  const options = { tools: { model }, maxTokens: 300, budget: { tokens: 1000 } };
  const error = await failure(run([skill("a", { dependencies: ["model"], prompt: "?", execute })], {}, options));
  expect(error).toMatchObject({ code: "budget_exceeded", usage: { tokens: 1001 } });
});

it("keeps a skill's configured secrets, and credentials of any form, out of errors and events", async () => {
  const events = [];
  const execute = ({ config }) =>
    Promise.reject(new Error(`${config.auth.apiKey} https://ghp123@host/ Authorization: Basic dXNlcg==`));
  const options = { config: { a: { auth: { apiKey: "configured-secret" } } }, onEvent: (event) => events.push(event) };
  const error = await failure(run([skill("a", { execute, fallback: [{ retry: 1 }] })], {}, options));
  expect(error.message).toBe("[hidden] https://[hidden]@host/ Authorization: Basic [hidden]");
  expect(JSON.stringify(events)).not.toMatch(/configured-secret|ghp123|dXNlcg/);
});
