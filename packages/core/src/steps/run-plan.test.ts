import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { createRuntime } from "../index.js";

const from = ($from) => ({ $from });
const text = { type: "string" };
const hit = {
  type: "object",
  properties: { link: text, rank: { type: "integer" }, note: text },
  required: ["link", "rank"],
};
const library = [
  skill("search", {
    output: { type: "array", items: { $ref: "#/$defs/hit" }, $defs: { hit } },
    execute: () => [1, 2, 3].map((rank) => ({ link: `l${rank}`, rank })),
  }),
  skill("shout", {
    parameters: { text, mark: { type: "string", default: "!" } },
    output: text,
    execute: (_, input) => input.text.toUpperCase() + input.mark,
  }),
  skill("open", {
    parameters: { hit: { type: "object", properties: { link: text } } },
    execute: (_, input) => input.hit,
  }),
  skill("echo", { parameters: { value: {} }, execute: (_, { value }) => value }),
];
const flow = (fields, extra = []) =>
  createRuntime({ skills: [skill("flow", fields), ...library, ...extra], safety: "open" });
const outputOf = async (fields, input) => (await flow(fields).run("flow", input)).output;

it("orders steps by their references, repeats over a list and builds the answer", async () => {
  const steps = [
    { id: "loud", skill: "shout", each: from("search"), with: { text: from("item.link") } },
    { skill: "search" },
  ];
  const answer = { all: from("loud"), best: from("search[0].link"), count: from("search.length"), fixed: 1 };
  expect(await outputOf({ steps, answer })).toEqual({ all: ["L1!", "L2!", "L3!"], best: "l1", count: 3, fixed: 1 });
});

it("lets a default apply where an optional value is absent", async () => {
  expect(
    await outputOf({
      steps: [{ skill: "search" }, { skill: "shout", with: { text: "a", mark: from("search.0.note") } }],
    }),
  ).toBe("A!");
});

it("trims a wired object to what the step lists, so a new output field breaks nothing", async () => {
  expect(await outputOf({ steps: [{ skill: "search" }, { skill: "open", with: { hit: from("search.1") } }] })).toEqual({
    link: "l2",
  });
});

it("never searches data for references, or reads a prototype", async () => {
  const steps = [
    { id: "a", skill: "echo", with: { value: from("inputs.value") } },
    { id: "b", skill: "echo", with: { value: [from("a"), from("a.constructor")] } },
  ];
  expect(
    await outputOf({ parameters: { value: {}, secret: text }, steps }, { value: from("inputs.secret"), secret: "s" }),
  ).toEqual([from("inputs.secret"), null]);
});

it.each([
  [[{ skill: "shout" }], "steps[0].with.text is required"],
  [[{ skill: "shout", with: { text: 1 } }], "steps[0].with.text is 1, but must be a string."],
  [
    [{ skill: "shout", with: { text: "a", marks: "?" } }],
    "steps[0].with.marks is not a known field. Did you mean mark?",
  ],
  [[{ skill: "open", with: { hit: { link: "a", rank: 1 } } }], "with.hit.rank is not a known field"],
  [
    [{ skill: "search" }, { skill: "shout", with: { text: from("search.0.rank") } }],
    "steps[1].with.text is an integer, but must be a string.",
  ],
  [
    [{ skill: "search" }, { skill: "shout", with: { text: from("search.0.note") } }],
    "text may be missing, but is required",
  ],
  [[{ skill: "search" }, { skill: "shout", with: { text: from("search.0.lnk") } }], "no field lnk. Did you mean link?"],
  [[{ skill: "search" }, { skill: "shout", with: { text: from("search.link") } }], "a list has no field link"],
  [[{ skill: "shout", with: { text: from("item") } }], "there is no item"],
  [
    [
      { id: "a", skill: "shout", with: { text: "a" } },
      { skill: "echo", each: from("a"), with: { value: 1 } },
    ],
    "steps[1].each is a string, but must be a list.",
  ],
  [
    [
      { id: "a", skill: "echo", with: { value: from("b") } },
      { id: "b", skill: "echo", with: { value: from("a") } },
    ],
    "a → b → a",
  ],
  [[{ skill: "search" }, { skill: "search" }], '"search", which is taken'],
  [[{ skill: "echo", with: { value: { $from: "inputs", or: 1 } } }], "must hold only $from"],
])("refuses a workflow before anything runs (%#)", (steps, message) => {
  expect(() => flow({ steps })).toThrow(message);
});

it("checks the answer against the workflow's output", () => {
  expect(() => flow({ steps: [{ skill: "search" }], output: text })).toThrow("answer is a list, but must be a string.");
});

it("runs independent steps together, but keeps side effects in their place", async () => {
  const log = [];
  const logged = (name, safety_tags) =>
    skill(name, { safety_tags, execute: async () => (log.push(`+${name}`), await sleep(20), log.push(`-${name}`)) });
  const extra = [logged("a", []), logged("b", []), logged("save", ["writes_data"]), logged("c", [])];
  await flow({ steps: extra.map(({ name }) => ({ skill: name })) }, extra).run("flow");
  expect(log.join(" ")).toBe("+a +b -a -b +save -save +c -c");
});

it("cancels the other steps at a failure, and starts no side effect after it", async () => {
  const [aborted, send] = [vi.fn(), vi.fn()];
  const extra = [
    skill("slow", { execute: ({ signal }) => new Promise(() => signal.addEventListener("abort", aborted)) }),
    skill("bad", { execute: () => sleep(20).then(() => Promise.reject(new Error("down"))) }),
    skill("send", { safety_tags: ["sends_message"], execute: send }),
  ];
  expect(await failure(flow({ steps: extra.map(({ name }) => ({ skill: name })) }, extra).run("flow"))).toMatchObject({
    skill: "bad",
    message: "down",
  });
  expect([aborted.mock.calls.length, send.mock.calls.length]).toEqual([1, 0]);
});

it("says how far a repeated side effect got", async () => {
  const send = skill("send", {
    safety_tags: ["sends_message"],
    parameters: { to: {} },
    execute: (_, { to }) => to.toUpperCase(),
  });
  const error = await failure(
    flow({ steps: [{ skill: "send", each: ["a", 2, "c"], with: { to: from("item") } }] }, [send]).run("flow"),
  );
  expect(error).toMatchObject({ acted: true, message: expect.stringContaining("item 2 of 3") });
});

it("gives any graph of steps, in any written order, the value of its plain evaluation", async () => {
  const sum = skill("sum", {
    parameters: { of: { type: "array" } },
    execute: (_, { of }) => of.reduce((a, b) => a + b, 1),
  });
  const graph = fc.tuple(...[0, 1, 2, 3, 4, 5].map((at) => fc.subarray([...Array(at).keys()])));
  await fc.assert(
    fc.asyncProperty(graph, fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }), async (needs, order) => {
      const valueOf = (at) => needs[at].reduce((total, other) => total + valueOf(other), 1);
      const steps = order.map((at) => ({
        id: `s${at}`,
        skill: "sum",
        with: { of: needs[at].map((other) => from(`s${other}`)) },
      }));
      expect((await flow({ steps, answer: from("s5") }, [sum]).run("flow")).output).toBe(valueOf(5));
    }),
    { numRuns: 50 },
  );
});

it("answers any JSON that a model calls a plan with a result or invalid_plan", async () => {
  const key = fc.constantFrom("id", "skill", "with", "each", "$from", "value", "text");
  const { part } = fc.letrec((tie) => ({
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("echo", "search", "item", "search.0", "", 1, null, false),
      fc.dictionary(key, tie("part")),
      fc.array(tie("part"), { maxLength: 2 }),
    ),
  }));
  const step = fc.oneof(
    part,
    fc.record(
      { skill: fc.constantFrom("echo", "search"), id: part, with: fc.record({ value: part }), each: part },
      { requiredKeys: ["skill"] },
    ),
  );
  const runtime = createRuntime({ skills: library });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 2 }), fc.option(part, { nil: undefined }), async (steps, answer) => {
      const code = await runtime
        .task("plan", null, {}, (workbench) => workbench.runPlan({ steps, answer }, { by: "model" }))
        .then(
          () => "ran",
          (error) => error.code,
        );
      expect(["ran", "invalid_plan"]).toContain(code);
    }),
    { numRuns: 1000 },
  );
});

it("keeps side effects in their written order, whatever refers to them", async () => {
  const log = [];
  const save = skill("save", {
    safety_tags: ["writes_data"],
    parameters: { value: {} },
    execute: (_, { value }) => log.push(value),
  });
  const steps = [
    { id: "report", skill: "echo", with: { value: from("second") } },
    { id: "first", skill: "save", with: { value: from("late") } },
    { id: "second", skill: "save", with: { value: 2 } },
    { id: "late", skill: "echo", with: { value: 1 } },
  ];
  await flow({ steps }, [save]).run("flow");
  expect(log).toEqual([1, 2]);
});
