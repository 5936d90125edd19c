import { createAgent, createAgentTool } from "@skills/agent";
import { buildTrace, createRuntime, SkillError } from "@skills/core";
import { runFilter, summarizeRun } from "@skills/core/internal";
import { scriptedModel } from "@skills/core/testing";
import { expect, it } from "vitest";
import { call, spy, text } from "../../../agent/test-support/index.js";
import { triage, whyNotCalled } from "../index.js";

const weather = spy("get_weather", {
  description: "Use when the user asks for the weather forecast in a city. Do not use for flights.",
  parameters: { city: { type: "string", minLength: 2 } },
  execute(_, { city }) {
    if (city === "Atlantis") throw new SkillError("not_found", "No such city.");
    if (city === "Oslo!") throw new SkillError("upstream_error", "The service is down.");
    return city === "Nowhere" ? [] : ["rain"];
  },
});
const flights = spy("book_flight", { description: "Books a plane ticket.", safety_tags: ["writes_data"] });
const page = spy("page", {
  parameters: { body: {} },
  output: { type: "object" },
  execute: (_, { body }) => ({ body }),
});
const digest = spy("digest", { parameters: { content: text, style: { enum: ["short", "long"], default: "short" } } });
const note = spy("note", {
  parameters: { body: {}, style: { default: "short" } },
  steps: [
    { skill: "page", with: { body: { $from: "inputs.body" } } },
    { skill: "digest", with: { content: { $from: "page.body" }, style: { $from: "inputs.style" } } },
  ],
});
const helper = spy("helper", {
  dependencies: ["agent", "get_weather"],
  execute: async ({ tools }) => (await tools.agent.ask("Is it wet?")).answer,
});
const SKILLS = [weather, flights, page, digest, note];

async function traceOf(start, replies = [], options = {}) {
  const events = [];
  const stores = { traces: { record: (event) => events.push(event) } };
  const runtime = createRuntime({
    skills: [...SKILLS, helper],
    tools: { model: scriptedModel(replies), agent: createAgentTool() },
    stores,
    payloads: true,
    ...options,
  });
  await start(runtime).catch(() => {});
  return buildTrace(events);
}
const asked = (replies, { shortlist, ...options } = {}) =>
  traceOf((runtime) => createAgent({ runtime, shortlist }).ask("Weather forecast for Oslo"), replies, options);
const ran = (skill, input, options) => traceOf((runtime) => runtime.run(skill, input), [], options);
const verdicts = (found) => found.answers.map(({ verdict }) => verdict).join(" ");

it("tells a skill that was not shown from one that was passed over, and cannot tell without being told", async () => {
  const good = await asked([call("get_weather", { city: "Oslo" }), "Rain."], { shortlist: 1 });
  expect(triage(good, { expect: "book_flight" })).toMatchObject({
    firstFailure: "skill",
    conclusion: "book_flight was not shown.",
  });
  expect(verdicts(triage(good))).toBe("unknown unknown yes");
  expect(triage(good).conclusion).toContain("cannot settle questions 1 and 2");
  expect(verdicts(triage(good, { expect: "get_weather", expectInput: { city: "Oslo" } }))).toBe("yes yes yes");
  const chatty = triage(await asked(["It may rain."]), { expect: "get_weather" });
  expect([verdicts(chatty), chatty.conclusion]).toEqual([
    "no skipped skipped",
    "get_weather was shown, but the model called no skill.",
  ]);
  expect(triage(await asked([call("get_climate"), "Sorry."])).conclusion).toContain("called get_climate");
});

it.each([true, false])("blames the input, unless the model mended it (payloads: %s)", async (payloads) => {
  const found = async (...replies) =>
    triage(await asked([...replies, "Done."], { payloads }), { expect: "get_weather" });
  expect(await found(call("get_weather", { town: "Oslo" }))).toMatchObject({ firstFailure: "input" });
  expect((await found(call("get_weather", { city: "Atlantis" }))).answers[1]).toMatchObject({
    verdict: "no",
    evidence: expect.arrayContaining(["No such city."]),
  });
  expect(
    (await found(call("get_weather", { town: "Oslo" }), call("get_weather", { city: "Oslo" }))).firstFailure,
  ).toBeUndefined();
  expect(
    (await found(call("get_weather", { city: "Atlantis" }), call("get_weather", { city: "Oslo" }))).firstFailure,
  ).toBeUndefined();
});

it("compares the input with what the user expected, if the trace holds it", async () => {
  const replies = [call("get_weather", { city: "Bergen" }), "Rain."];
  const options = { expectInput: { city: "Oslo" } };
  expect(triage(await asked(replies), options).answers[1].evidence).toEqual([
    'city was "Bergen", and you expected "Oslo"',
  ]);
  expect(triage(await asked(replies, { payloads: false }), options).answers[1].verdict).toBe("unknown");
});

it.each([true, false])("follows a refused field back to whoever gave it (payloads: %s)", async (payloads) => {
  expect(triage(await ran("note", { body: 7 }, { payloads }))).toMatchObject({
    firstFailure: "output",
    conclusion: "digest could not use the output of page.",
  });
  expect(triage(await ran("note", { body: "Tea", style: "odd" }, { payloads })).firstFailure).toBe("input");
  expect(triage(await ran("note", {}, { payloads })).firstFailure).toBe("input");
  expect(triage(await ran("noet", {}, { payloads })).firstFailure).toBe("skill");
});

it("finds the output that was missing, empty or wired to the wrong place", async () => {
  expect(triage(await ran("get_weather", { city: "Oslo!" })).conclusion).toBe(
    "get_weather failed, and gave no output.",
  );
  expect(triage(await ran("get_weather", { city: "Nowhere" })).conclusion).toBe("get_weather gave an empty result.");
  expect(triage(await ran("note", { body: " " })).conclusion).toBe("digest was handed nothing to work on.");
  const steps = [
    { skill: "page", with: { body: "Tea" } },
    { skill: "digest", with: { content: { $from: "page" } } },
  ];
  expect(triage(await asked([call("plan", { steps }), "Sorry."])).firstFailure).toBe("output");
});

it("blames none of the three for a refusal, a pause or a model that is down", async () => {
  expect(triage(await ran("book_flight", {})).conclusion).toMatch(/^None of the three.*approval_refused/);
  expect(triage(await asked([call("book_flight"), "I may not."])).conclusion).toContain("approval_refused");
  expect(triage(await ran("book_flight", {}, { approve: () => "pause" })).conclusion).toContain(
    "waits for the approval of book_flight",
  );
  const down = triage(await asked([new SkillError("model_error", "503")]), { expect: "get_weather" });
  expect([verdicts(down), down.conclusion]).toEqual([
    "skipped skipped skipped",
    expect.stringContaining("model_error"),
  ]);
});

const CUT_OFF = call("get_weather", '{"city": "Os');
const forecast = (city) => call("get_weather", { city });
const together = (...calls) => ({ toolCalls: calls.flatMap(({ toolCalls }) => toolCalls) });
const [WEATHER, DOWN] = [{ expect: "get_weather" }, new SkillError("model_error", "503")];

it.each([
  ["a call that was cut off", [CUT_OFF, "Sorry."], WEATHER, "input"],
  ["one after a good call", [call("page", { body: 1 }), CUT_OFF, "Sorry."], {}, "input"],
  ["one that was made again", [CUT_OFF, forecast("Oslo"), "Rain."], WEATHER, undefined],
  ["a failure beside a success", [together(forecast("Oslo!"), forecast("Rome")), "Half."], {}, "output"],
  ["a refusal beside a success", [together(forecast("O"), forecast("Rome")), "Half."], {}, "input"],
  ["a mended input, and then an outage", [forecast("O"), forecast("Oslo!"), "Sorry."], {}, "output"],
  ["an invented skill after a real one", [forecast("Oslo"), call("book_hotel"), "Sorry."], {}, "skill"],
  ["a model that fails halfway", [call("page", { body: 1 }), DOWN], WEATHER, undefined],
  ["an empty result before another step", [forecast("Nowhere"), call("page", { body: 1 }), "No."], WEATHER, "output"],
  [
    "the input of a later step",
    [call("page", { body: 1 }), forecast("Oslo"), "Rain."],
    { expectInput: { city: "Oslo" } },
    undefined,
  ],
])("names the right question for %s", async (_, replies, options, question) => {
  expect(triage(await asked(replies), options).firstFailure).toBe(question);
});

it("does not blame the choice for a bad call whose skill was not shown, or is not recorded", async () => {
  const unshown = await asked([call("digest", {}), "Sorry."], { shortlist: 1 });
  expect(verdicts(triage(unshown, { expect: "digest" }))).toBe("yes no skipped");
  expect(verdicts(triage(await asked([CUT_OFF, "Sorry."], { payloads: false }), WEATHER))).toBe("unknown no skipped");
});

it.each([
  [["It may rain."], "skill"],
  [[call("get_weather", { town: "Oslo" }), "Sorry."], "input"],
  [[forecast("Oslo!"), "Sorry."], "output"],
  [[forecast("Nowhere"), "Sorry."], "output"],
  [[forecast("Atlantis"), forecast("Oslo"), "Rain."], undefined],
])("asks the same of a sub-agent, whose skill succeeds whatever happens: %j", async (replies, question) => {
  expect(triage(await asked([call("helper"), ...replies, "Done."]), WEATHER).firstFailure).toBe(question);
  const direct = await traceOf((runtime) => runtime.run("helper"), replies);
  expect(triage(direct, WEATHER).firstFailure).toBe(question);
});

it("lists a run among a skill's failures when the model's input kept that skill from running", async () => {
  const { matches } = runFilter({ skill: "get_weather", status: "failed" });
  expect(matches(summarizeRun(await asked([forecast("O"), "Sorry."])))).toBe(true);
  expect(matches(summarizeRun(await asked([forecast("O"), forecast("Oslo"), "Rain."])))).toBe(false);
});

it("names a model that is down as the cause, also inside a skill", async () => {
  const { conclusion } = triage(await traceOf((runtime) => runtime.run("helper"), [DOWN]));
  expect(conclusion).toMatch(/^None of the three.*model_error/);
});

it.each([
  [{ results: [], more: false, unreadable: [] }, "output"],
  [{ query: "tea", hits: [], total: 0 }, "output"],
  [{}, "output"],
  [{ valid: true, errors: [] }, undefined],
  [{ isSpam: false, note: "" }, undefined],
  [{ count: 0 }, undefined],
])("tells whether %j is empty", async (output, question) => {
  const skills = [spy("find", { parameters: { query: text }, execute: () => output })];
  expect(triage(await ran("find", { query: "tea" }, { skills })).firstFailure).toBe(question);
});

it("says why a skill is never called: its rank, its rivals and what its description lacks", async () => {
  const runtime = createRuntime({ skills: SKILLS });
  const found = await whyNotCalled("book_flight", "Weather forecast, and a ticket to Lima", { runtime, shortlist: 1 });
  expect(found).toMatchObject({
    loaded: true,
    shown: false,
    ranked: { rank: 2 },
    outrankedBy: [{ name: "get_weather" }],
  });
  expect(found.words).toEqual({ held: ["ticket"], missing: ["weather", "forecast", "lima"], refused: [] });
  expect((await whyNotCalled("get_weather", "weather for my flights", { runtime })).words.refused).toEqual(["flights"]);
  const chinese = await whyNotCalled("get_weather", "明天的天气怎么样", { runtime });
  expect(chinese.lacks.join()).toMatch(/no text in Chinese.*天气/);
});

it("says what keeps a skill from being offered at all", async () => {
  const runtime = createRuntime({ skills: SKILLS, disabled: ["page"], allow: ({ skill }) => skill.name !== "digest" });
  const problems = [{ code: "invalid_file", file: "skills/get-news/SKILL.yaml", message: "Bad YAML." }];
  const obstacle = async (name, options) => (await whyNotCalled(name, "tea", { runtime, ...options })).obstacles.join();
  expect(await obstacle("get_news", { problems })).toBe("Bad YAML.");
  expect(await obstacle("get_wether")).toContain("get_weather");
  expect(await obstacle("page")).toContain("disabled");
  expect(await obstacle("digest")).toContain("allow");
  expect(await obstacle("book_flight", { safety: "read-only" })).toContain("read-only");
  expect(await obstacle("book_flight", { scene: { skills: ["note"] } })).toContain("scene");
});
