import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRuntime } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import { expect, it } from "vitest";
import { folderWith, skill } from "../../../core/test-support/index.js";
import { readBaseline, writeBaseline } from "./baseline.js";
import { compareWithBaseline } from "./compare.js";
import { lastEvals, saveEval } from "./last-result.js";
import { evalModel } from "./model-tier.js";
import { routingNeighbours } from "./neighbours.js";
import { evalShortlist } from "./shortlist-tier.js";

const fixture = (path: string) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));
const SKILLS = [
  { name: "tides", description: "Gives the times of high and low water at a port. 潮汐" },
  { name: "weather", description: "Gives the forecast of rain and wind." },
  { name: "recipes", description: "Finds a dish to cook." },
];
const CASES = [
  { skill: "tides", expect: "call", request: "when is high water in Hull" },
  { skill: "tides", expect: "call", request: "青岛的潮汐" },
  { skill: "weather", expect: "call", request: "will it rain" },
  { skill: "weather", expect: "no_call", request: "my guitar is out of tune" },
  { skill: "recipes", expect: "call", request: "something to cook tonight" },
];
const edited = (name, description, skills = SKILLS) =>
  skills.map((each) => (each.name === name ? { name, description } : each));
const BROAD = "Gives the weather, and when it is high water in Hull.";

async function compared(skills, { cases = CASES, before = SKILLS } = {}) {
  const file = join(folderWith({}), "baseline.jsonl");
  writeBaseline(file, await evalShortlist({ skills: before, cases: CASES }), before);
  return compareWithBaseline(await evalShortlist({ skills, cases }), readBaseline(file), skills);
}

function modelReport(hits: number, options = {}) {
  const replies = Array.from({ length: 6 }, (_, at) => (at < hits ? { toolCalls: [{ name: "tides" }] } : "No."));
  const runtime = createRuntime({ skills: [skill("tides")] });
  const model = scriptedModel(replies);
  return evalModel({ runtime, model, modelName: "small", cases: CASES.slice(0, 2), concurrency: 1, ...options });
}

it.each([0, 2000])("fails when a broadened description steals a request, among %i more skills", async (length) => {
  const crowd = Array.from({ length }, (_, at) => ({
    name: `tool_${at}`,
    description: `Gives record ${at} of ledger ${at % 40}.`,
  }));
  const before = [...SKILLS, ...crowd];
  const { regressions } = await compared(edited("weather", `${BROAD} Rain.`, before), { before });
  expect(regressions.map(({ message }) => message)).toEqual([
    'tides fell from rank 1 to 2 for "when is high water in Hull", behind weather, which is new or edited.',
  ]);
});

it("fails on a new thief, a gutted description and a new false call", async () => {
  const thief = [...SKILLS, { name: "high_water", description: "High water in Hull." }];
  const catalogues = [thief, edited("recipes", "Food."), edited("weather", "Rain, and how to tune a guitar.")];
  const found = await Promise.all(catalogues.map(async (skills) => (await compared(skills)).regressions));
  expect(found).toMatchObject([[{ skill: "tides" }], [{ skill: "recipes" }], [{ skill: "weather" }]]);
});

it("passes a new case that misses, and a new skill that steals nothing", async () => {
  const skills = [...SKILLS, { name: "plants", description: "Says when to water a plant." }];
  const respaced = CASES.map((one) => ({ ...one, request: one.request.replace(" ", "\u00a0") }));
  const cases = [...respaced, { skill: "recipes", expect: "call", request: "I am hungry" }];
  expect(await compared(skills, { cases })).toMatchObject({
    status: "compared",
    regressions: [],
    compared: 5,
    added: 1,
  });
});

it("takes a near tie that a new skill swaps between two others for noise", async () => {
  const before = [...edited("tides", "high sea"), { name: "pipes", description: "water tap" }];
  const crowd = ["a", "b", "c", "d", "e", "f"].map((name) => ({ name, description: `ledger ${name}x` }));
  const skills = [
    ...before,
    ...crowd,
    { name: "jumps", description: "Scores each high leap, vault and hurdle of a meeting." },
  ];
  const { regressions, slips } = await compared(skills, { before: [...before, ...crowd] });
  expect([regressions, slips]).toMatchObject([[], [{ message: expect.stringContaining("behind pipes.") }]]);
});

it("fails on a loss that no edit explains, as when the ranking itself changed", async () => {
  const baseline = readBaseline(fixture("baseline-1.jsonl"));
  const report = await evalShortlist({ skills: SKILLS, cases: CASES });
  report.cases[0].place = { rank: 2, ahead: ["weather"], gap: 0.01 };
  expect(compareWithBaseline(report, baseline, SKILLS).regressions).toMatchObject([{ skill: "tides" }]);
});

it("fails the model tier on a collapse, but not on one miss", async () => {
  const baseline = readBaseline(fixture("baseline-1.jsonl"));
  const [same, slip, collapse] = await Promise.all(
    [6, 5, 0].map(async (hits) => compareWithBaseline(await modelReport(hits), baseline, SKILLS)),
  );
  expect(same).toMatchObject({ status: "compared", compared: 2, regressions: [], slips: [] });
  expect(slip).toMatchObject({ regressions: [], slips: { length: 2 } });
  expect(collapse.regressions[0].message).toBe("tides: calls went from 6 of 6 to 0 of 6 (p = 0.0025).");
  const other = await modelReport(0, { modelName: "large" });
  expect(compareWithBaseline(other, baseline, SKILLS)).toMatchObject({
    status: "foreign",
    regressions: [],
    compared: 0,
  });
  expect(compareWithBaseline(other, undefined, SKILLS).status).toBe("missing");
});

it("writes the bytes of format 1 in any order, and keeps the other tier's records", async () => {
  const file = join(folderWith({}), "baseline.jsonl");
  writeBaseline(file, await evalShortlist({ skills: SKILLS, cases: CASES.toReversed() }), SKILLS.toReversed());
  writeBaseline(file, await modelReport(0), SKILLS);
  writeBaseline(file, await modelReport(6), SKILLS, ["tides"]);
  await expect(readFileSync(file, "utf8")).toMatchFileSnapshot(fixture("baseline-1.jsonl"));
});

it("keeps a ranking whose embedder failed out of the results and the baseline", async () => {
  const embedder = { name: "down", embed: () => Promise.reject(new Error("No route")) };
  const report = await evalShortlist({ skills: SKILLS, cases: CASES, embedder });
  expect(report.total).toMatchObject({ call: null, harnessErrors: 5 });
  expect(() => writeBaseline(join(folderWith({}), "baseline.jsonl"), report, SKILLS)).toThrow("harness errors");
});

it.each([
  ['"version":1', '"version":2', ":1: it is in format 2"],
  ["\n", "\n<<<<<<< HEAD\n", ":2: it holds a merge conflict"],
  ['"called":3', '"called":4', ":2: this line is damaged"],
  [/^.*/, "", ":1: this is not an eval baseline"],
])("refuses a baseline in which %j became %j", (from, to, message) => {
  const text = readFileSync(fixture("baseline-1.jsonl"), "utf8").replace(from, to);
  expect(() => readBaseline(join(folderWith({ file: text }), "file"))).toThrow(message);
});

it("finds the neighbours of a skill that was broadened or removed, also by their examples", async () => {
  const neighbours = (skills, before, cases = CASES) =>
    routingNeighbours({ skills, cases, edits: [{ skill: "weather", before }] });
  const broad = edited("weather", BROAD);
  expect(await neighbours(broad, SKILLS[1])).toEqual([
    { skill: "tides", of: "weather", why: 'moves it from rank 1 to rank 2 for "when is high water in Hull"' },
  ]);
  expect(await neighbours([SKILLS[0], SKILLS[2]], broad[1])).toMatchObject([
    { why: expect.stringContaining("from rank 2 to rank 1") },
  ]);
  const withExample = broad.with(2, { ...SKILLS[2], examples: ["a dish for cold weather"] });
  expect(await neighbours(withExample, SKILLS[1], [])).toMatchObject([{ skill: "recipes" }]);
});

it("stores each tier's last result, and still opens format 1", async () => {
  const [home, report] = [
    folderWith({ "eval/model.json": "{" }),
    await evalShortlist({ skills: SKILLS, cases: CASES }),
  ];
  const result = { ...report, partial: false, baseline: compareWithBaseline(report, undefined, SKILLS) };
  saveEval(result, home);
  const [stored, ...others] = await lastEvals(home);
  expect([stored, others]).toEqual([{ ...result, version: 1, at: expect.any(String) }, []]);
  const old = folderWith({ "eval/shortlist.json": readFileSync(fixture("last-result-1.jsonl")) });
  expect(await lastEvals(old)).toMatchObject([{ total: stored.total, skills: stored.skills }]);
});
