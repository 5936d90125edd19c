import { createAgent } from "@skills/agent";
import { createRuntime, createTraceFiles, defineSkill, type JsonSchema } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import { expect, it } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import { findCandidates, freeze } from "../index.js";

const TEXT: JsonSchema = { type: "string" };
const record = (properties: Record<string, JsonSchema>, required = Object.keys(properties)): JsonSchema => ({
  type: "object",
  properties,
  required,
});
const hitsOf = (query: string) => query.split(" ").map((word) => ({ id: `MARKED-page-${word}` }));
const skills = [
  defineSkill({
    name: "search",
    description: "Finds pages.",
    safety_tags: ["network"],
    parameters: { query: { type: "string", maxLength: 99 }, limit: { type: "integer", default: 5 } },
    output: record({ hits: { type: "array", items: record({ id: TEXT }) }, tip: TEXT, by: { type: "object" } }, [
      "hits",
      "by",
    ]),
    execute: (_, { query }) => ({
      hits: hitsOf(query),
      tip: `MARKED-tip-${query}`,
      by: { MARKED_ann: `MARKED-of-${query}` },
    }),
  }),
  defineSkill({
    name: "read",
    description: "Reads a page.",
    safety_tags: [],
    parameters: { id: TEXT, about: { type: "string", minLength: 1, default: "all" } },
    output: record({ text: TEXT, size: { type: "integer" } }),
    fallback: [{ source: "copy" }],
    sources: {
      copy: (_, { id }) => (id === "stale" ? { text: "old", size: 3 } : Promise.reject(new Error("No copy."))),
    },
    execute(_, { id }) {
      if (id === "gone" || id === "stale") throw new Error("It is gone.");
      return { text: `MARKED-text-${id}`, size: 987654 };
    },
  }),
  defineSkill({
    name: "file",
    description: "Files a page under a topic.",
    safety_tags: [],
    inputs: {
      ...record({ ids: { type: "array", items: TEXT }, topic: { $ref: "#/$defs/topic" } }),
      $defs: { topic: record({ name: TEXT, parent: { $ref: "#/$defs/topic" } }, ["name"]) },
    },
    output: TEXT,
    execute: (_, { ids, topic }) => `${ids} ${topic.name}`,
  }),
];

type Call = [name: string, input: object];
const QUERIES = ["MARKED-a b", "MARKED-c d e", "MARKED-f"];
const first = (query: string): string => hitsOf(query)[0]!.id;

async function recorded(callsFor: (query: string, at: number) => Call[], payloads = true) {
  const traces = createTraceFiles(folderWith({}));
  const find = createRuntime({ skills }).find;
  for (const [at, query] of QUERIES.entries()) {
    const turns = callsFor(query, at).map(([name, input]) => ({ toolCalls: [{ name, arguments: input }] }));
    const runtime = createRuntime({
      skills,
      stores: { traces },
      payloads,
      tools: { model: scriptedModel([...turns, "Done."]) },
    });
    await createAgent({ runtime }).ask(`MARKED search and read ${query}`, { caller: "MARKED-caller" });
    await runtime.flush();
  }
  expect((await findCandidates(traces, find)).read).toBe(0);
  return findCandidates(traces, find, { everyone: true });
}

async function frozen(callsFor: (query: string, at: number) => Call[], options = {}) {
  const { candidates } = await recorded(callsFor);
  expect(candidates.map(({ runs }) => runs.length)).toEqual([3]);
  const result = await freeze(candidates[0]!, options);
  expect(JSON.stringify([result.workflow, result.sample])).not.toMatch(/MARKED|987654/);
  const runtime = createRuntime({ skills: [...skills, defineSkill({ name: "frozen", ...result.workflow })] });
  return { ...result, ...result.workflow, run: async (input: object) => (await runtime.run("frozen", input)).output };
}

const copied = (query: string): Call[] => [
  ["search", { query, limit: 2 }],
  ["read", { id: first(query), about: query }],
];

it("wires copied values, and makes one input of a value used twice", async () => {
  const { steps, inputs, safety_tags, run } = await frozen(copied);
  expect(steps[1]!.with).toEqual({ id: { $from: "search.hits[0].id" }, about: { $from: "inputs.query" } });
  expect(inputs).toMatchObject({
    properties: { query: { minLength: 1, maxLength: 99 }, limit: { default: 5 } },
    required: ["query"],
  });
  expect(safety_tags).toEqual(["network"]);
  expect(await run({ query: "x y" })).toMatchObject({ text: "MARKED-text-MARKED-page-x" });
});

it("takes a plan and separate calls for the same each", async () => {
  const plan = (query: string) => ({
    steps: [
      { id: "MARKED_1", skill: "search", with: { query } },
      { skill: "read", each: { $from: "MARKED_1.hits" }, with: { id: { $from: "item.id" } } },
    ],
  });
  const { steps, run } = await frozen((query, at) =>
    at === 0 ? [["plan", plan(query)]] : [["search", { query }], ...hitsOf(query).map((hit): Call => ["read", hit])],
  );
  expect(steps[1]).toMatchObject({ each: { $from: "search.hits" }, with: { id: { $from: "item.id" } } });
  expect(await run({ query: "p q r s" })).toHaveLength(4);
});

it("makes a list input of calls that differ only in what the user gave", async () => {
  const { run, sample } = await frozen((query) => `${query} z`.split(" ").map((id) => ["read", { id }]));
  expect(await run({ id_list: ["p"] })).toMatchObject([{ text: "MARKED-text-p" }]);
  expect(sample.calls).toHaveLength(2);
});

it.each<[string, (query: string, at: number) => string, string]>([
  ["held in only some runs", (query, at) => (at ? first(query) : "MARKED-other"), "2 of 3 runs"],
  ["comes from an optional field", (query) => `MARKED-tip-${query}`, "the contracts do not allow"],
  ["goes through an undeclared key", (query) => `MARKED-of-${query}`, "--field MARKED_ann"],
])("makes an input where the wiring %s", async (_, idFor, note) => {
  const { steps, notes } = await frozen((query, at) => [
    ["search", { query }],
    ["read", { id: idFor(query, at) }],
  ]);
  expect(steps[1]!.with).toEqual({ id: { $from: "inputs.id" } });
  expect(notes).toEqual([expect.stringContaining(note)]);
});

it("fixes only confirmed constants that fit", async () => {
  expect((await frozen(copied, { constants: { limit: undefined } })).steps[0]!.with).toMatchObject({ limit: 2 });
  const [candidate] = (await recorded(copied)).candidates;
  await expect(freeze(candidate!, { constants: { query: undefined } })).rejects.toThrow("no one recorded value");
  await expect(freeze(candidate!, { constants: { limit: "few" } })).rejects.toThrow("does not fit search.limit");
  await expect(freeze(candidate!, { constants: { limt: 1 } })).rejects.toThrow("is not an input");
});

it("does not count runs that failed, were refused or degraded, or kept no payloads", async () => {
  const spoilt: Call[][] = [[], [["read", { id: "gone" }]], [["plan", { steps: [{ skill: "none" }] }]]];
  const found = await recorded((query, at) => [...spoilt[at]!, ...copied(query)]);
  expect(found).toMatchObject({ candidates: [], rare: 1, skipped: { failed: 1, refused: 1 } });
  expect((await recorded((query) => [...copied(query), ["read", { id: "stale" }]])).skipped).toEqual({ degraded: 3 });
  expect((await recorded(copied, false)).skipped).toEqual({ no_payloads: 3 });
});

it("wires inside a list, and carries the definitions that an input refers to", async () => {
  const { run } = await frozen((query, at) => [
    ["search", { query }],
    ["file", { ids: [first(query)], topic: { name: `MARKED-${at}` } }],
  ]);
  expect(await run({ query: "x", topic: { name: "tea" } })).toBe("MARKED-page-x tea");
  await expect(run({ query: "x", topic: { name: "tea", parent: {} } })).rejects.toThrow("topic.parent");
});
