import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { buildTrace, createRuntime } from "../index.js";
import { asPayload, notesOf } from "../internal.js";
import { scriptedModel } from "../testing/index.js";

async function recorded(skills, input, options = {}) {
  const [stored, heard] = [[], []];
  const stores = { traces: { record: (event) => stored.push(event) } };
  const runtime = createRuntime({ skills, stores, payloads: true, onEvent: (event) => heard.push(event), ...options });
  const result = await runtime
    .run(skills[0].name, input, { originalQuery: "my request", caller: "ann" })
    .catch((error) => error);
  return { result, heard, text: JSON.stringify(stored), trace: buildTrace(stored) };
}
const echo = skill("echo", { parameters: { text: {} }, execute: (_, { text }) => text });

it("gives payloads to the store alone, and only when asked", async () => {
  const { trace, heard } = await recorded([echo], { text: "my text" });
  expect(trace).toMatchObject({ request: "my request", steps: [{ input: { text: "my text" }, output: "my text" }] });
  expect(JSON.stringify(heard)).not.toContain("my text");
  for (const payloads of [undefined, false, "false"])
    expect((await recorded([echo], { text: "my text" }, { payloads })).text).not.toContain("my ");
});

it("hides keys from the environment, the settings, URLs and headers, wherever they turn up", async () => {
  vi.stubEnv("SHOP_API_KEY", "env/secret+1");
  const keys = [
    "env/secret+1",
    "env%2Fsecret%2B1",
    "config-secret",
    "url-secret",
    "header-secret",
    "bearer-secret",
    "url-password",
    "issued-secret",
    "cookie-secret",
  ];
  const all = keys.slice(0, 7).join(" ");
  const api = {
    get: async () => ({
      headers: { "set-cookie": ["cookie-secret"] },
      rows: Array.from({ length: 100 }, (_, at) => ({ row_key: `row-number-${at}` })),
      body: Buffer.from(`\u00ff${all} {"access_token": "issued-secret"}`, "latin1"),
    }),
    fail: () => Promise.reject(new Error(`Bad key: ${all}`)),
  };
  const caller = skill("caller", {
    dependencies: ["api", "model"],
    async execute({ tools }) {
      const headers = { "X-Shop-Auth": "header-secret", Authorization: "Bearer bearer-secret", accept: "text/html" };
      await tools.api.get(new URL("https://me:url-password@shop.test/?q=tea&key=url-secret"), { headers });
      await tools.model.chat({ messages: [{ role: "user", content: all }] });
      await tools.api.fail();
    },
  });
  const seen = [];
  const payloads = (value) => (seen.push(value), value);
  const options = {
    tools: { api, model: scriptedModel([all]) },
    config: { caller: { apiKey: "config-secret" } },
    payloads,
  };
  const { text } = await recorded([caller], {}, options);
  expect(keys.filter((key) => (text + JSON.stringify(seen)).includes(key))).toEqual([]);
  for (const kept of ["q=tea", "text/html", "Bad key"]) expect(text).toContain(kept);
});

it("keeps what the hook returns, and nothing if it throws or is async", async () => {
  const hook = (value, { kind, skill: name, caller }) =>
    kind === "input" ? Object.assign(value, { text: `${name} ${caller}` }) : undefined;
  const { trace, result } = await recorded([echo], { text: "my text" }, { payloads: hook });
  expect([result.output, trace.request]).toEqual(["my text", undefined]);
  expect(trace.steps[0]).toMatchObject({ input: { text: "echo ann" }, withheld: "hook" });
  for (const payloads of [() => JSON.parse("{"), async (value) => value]) {
    const failed = await recorded([echo], { text: "my text" }, { payloads });
    expect(failed.text).not.toContain("my ");
    expect(failed.result.warnings).toEqual([expect.stringContaining("The payloads hook failed")]);
  }
});

it("puts the text of an error through the hook too, and hides the settings' keys in it with no payloads", async () => {
  const skills = [skill("a", { parameters: { to: { type: "integer" } }, dependencies: ["model"], prompt: "Go" })];
  const payloads = (value) => JSON.parse(JSON.stringify(value).replaceAll("ann@example.org", "someone"));
  const tools = { model: scriptedModel([new Error("Bad key config-secret")]) };
  const { text } = await recorded(skills, { to: "ann@example.org" }, { tools, payloads });
  expect([text.includes("ann@"), text.includes("Bad input")]).toEqual([false, true]);
  const bare = await recorded(
    skills,
    { to: 1 },
    { tools, payloads: false, config: { b: { apiKey: "config-secret" } } },
  );
  expect([bare.text.includes("config-secret"), bare.text.includes("Bad key")]).toEqual([false, true]);
});

it("bounds each payload, those of a run, and the calls of a tool", async () => {
  const big = await recorded([echo], { text: "中".repeat(700_000) });
  expect([big.trace.steps[0].withheld, big.text.length < 2000]).toEqual(["size", true]);
  const looping = (count, size) =>
    skill("loop", {
      dependencies: ["db"],
      execute: ({ tools }) => Array.from({ length: count }, () => tools.db.get(size).length).length,
    });
  const tools = { db: { get: (size) => "x".repeat(size) } };
  expect((await recorded([looping(20, 1_500_000)], {}, { tools })).text.length).toBeLessThan(16_100_000);
  expect(notesOf((await recorded([looping(5000, 1)], {}, { tools })).trace.steps[0], "tool")).toHaveLength(1001);
});

it("leaves a recorded tool working as it did", async () => {
  class Store {
    #rows = new Map([["a", 1]]);
    size = 1;
    get(key) {
      return this.#rows.get(key);
    }
  }
  const circle = {};
  circle.self = circle;
  const tools = {
    store: Object.freeze(new Store()),
    double: (count) => count * 2,
    name: "tea",
    odd: { get: () => circle },
  };
  const execute = ({ tools: { store, double, name, odd } }) => [
    store instanceof Store,
    store.get("a"),
    { ...store },
    double(2),
    name,
    odd.get() === circle,
  ];
  const { result } = await recorded([skill("user", { dependencies: Object.keys(tools), execute })], {}, { tools });
  expect(result).toMatchObject({ output: [true, 1, { size: 1 }, 4, "tea", true], warnings: [] });
});

it("records a plan's wiring even without payloads, and why one was refused", async () => {
  const events = [];
  const runtime = createRuntime({ skills: [echo], stores: { traces: { record: (event) => events.push(event) } } });
  const steps = [
    { id: "a", skill: "echo", with: { text: "my text" } },
    { id: "b", skill: "echo", with: { text: [{ $from: "a" }] } },
  ];
  const plans = async (workbench) => (
    await workbench.runPlan({ steps }, { by: "model" }),
    workbench.runPlan({ steps: [null] }, { by: "model" })
  );
  await failure(runtime.task("ask", null, {}, plans));
  expect(notesOf(buildTrace(events), "plan")).toMatchObject([
    { steps: [{ wires: {} }, { wires: { "with.text[0]": "a" } }] },
    { faults: [{ path: ["steps", 0, "skill"] }] },
  ]);
  expect(JSON.stringify(events)).not.toContain("my text");
});

it("changes no plain data, and lets no key through at any place in it", () => {
  const word = fc.stringMatching(/^[a-d 中"\\]{0,12}$/u);
  const data = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.integer(),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(word, tie("value"), { maxKeys: 3 }),
    ),
  })).value;
  vi.stubEnv("SHOP_TOKEN", "zz-secret-zz");
  const property = fc.property(data, (value) => {
    const json = JSON.stringify(value);
    expect(JSON.stringify(asPayload(value))).toBe(json);
    expect(JSON.stringify(asPayload(JSON.parse(json.replaceAll("a", "zz-secret-zz"))))).not.toContain("secret");
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it("hides a key inside a page, and leaves the JSON and the markup around it whole", () => {
  const page = (key) =>
    `{"@context":"https://schema.org","@type":"Note","html":"<a href=\\"/go?token=${key}\\">Go</a>"}`;
  expect(asPayload(page("t0p-secret"))).toBe(page("[hidden]"));
});
