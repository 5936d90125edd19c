import { createRuntime, loadSkills, type Model } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import { expect, it, vi } from "vitest";
import { folderWith, skill } from "../../../core/test-support/index.js";
import { call, endpoint, refuses, says } from "../../../model/test-support/index.js";
import { readCases } from "./cases.js";
import { evalModel } from "./model-tier.js";

const amount = { parameters: { amount: { type: "number" } } };
const runtime = createRuntime({ skills: [skill("clock"), skill("units", amount)] });
const WANTED = { skill: "units", expect: "call", request: "5 miles in km", with: { amount: 5 } };
const calls = (name: string, given = {}) => ({ toolCalls: [{ name, arguments: given }] });

function run(model: Model, options = {}) {
  return evalModel({ runtime, model, modelName: "test", cases: [WANTED], repeats: 1, concurrency: 1, ...options });
}

it("counts a call that follows an unrelated one, and reports the first choice apart", async () => {
  const model = scriptedModel([calls("clock"), calls("units", { amount: 5 })]);
  const { total, confusions } = await run(model);
  expect(total).toMatchObject({
    call: { value: 1 },
    firstChoice: { value: 0 },
    success: { value: 1 },
    harnessErrors: 0,
  });
  expect(confusions).toEqual([]);
  // No closing answer was paid for.
  model.assertDone();
});

it("tells wrong arguments, refused arguments, a rival and an endless loop apart", async () => {
  const attempts = [
    [calls("units", { amount: 8 })],
    [calls("units", { amount: "some" }), "I cannot."],
    [calls("units"), calls("units", { amount: "5" })],
    [calls("clock"), "It is noon."],
    [calls("clock"), calls("clock")],
  ];
  const model = scriptedModel(attempts.flat());
  const { total, confusions, cases } = await run(model, { repeats: 5, agent: { maxTurns: 2 } });
  expect(total).toMatchObject({ call: { hits: 3, of: 5 }, arguments: { hits: 1, of: 3 }, success: { hits: 1, of: 5 } });
  expect(confusions).toEqual([{ expected: "units", chosen: "clock", count: 2 }]);
  expect(cases[0].faults).toEqual(["amount was 8, not 5", expect.stringContaining('"some"')]);
  model.assertDone();
});

it("sees a false call in a later turn, and in a plan that was refused", async () => {
  const model = scriptedModel([calls("clock"), calls("units"), calls("plan", { steps: [{ skill: "units" }] }), "No."]);
  const { total } = await run(model, { repeats: 3, cases: [{ skill: "units", expect: "no_call", request: "Hello" }] });
  expect(total).toMatchObject({ falseCall: { hits: 2, of: 3 }, call: null });
  model.assertDone();
});

it("runs no code of an untagged, trusted, nested or tool-using skill, and makes no tool", async () => {
  const execute = vi.fn();
  const skills = [
    skill("untagged", { execute }),
    skill("mislabelled", { execute, safety_tags: [], dependencies: ["db"] }),
    skill("sender", {
      execute,
      safety_tags: ["sends_message"],
      fallback: [{ skill: "untagged" }],
      dependencies: ["untagged"],
    }),
    skill("flow", { steps: [{ skill: "sender" }] }),
    skill("writer", { prompt: "Write." }),
  ];
  const names = skills.map(({ name }) => name);
  const model = scriptedModel(names.map((name) => calls(name)));
  const real = createRuntime({ skills, safety: "open", tools: { db: execute, model }, onEvent: execute });
  const cases = names.map((name) => ({ skill: name, expect: "call", request: "Go" }));
  expect((await run(model, { runtime: real, cases })).total.success).toMatchObject({ hits: 5, of: 5 });
  expect(execute).not.toHaveBeenCalled();
  model.assertDone();
});

it("gives the next step a sample of a stand-in's output, or what the cases file says", async () => {
  const output = { type: "object", properties: { miles: { type: "number", minimum: 3 } }, required: ["miles"] };
  const skills = [skill("route", { output }), skill("units", amount)];
  const plan = calls("plan", {
    steps: [{ skill: "route" }, { skill: "units", with: { amount: { $from: "route.miles" } } }],
  });
  const faults = async (returns?) =>
    (await run(scriptedModel([plan]), { runtime: createRuntime({ skills }), returns })).cases[0].faults;
  expect(await faults()).toEqual(["amount was 3, not 5"]);
  expect(await faults(new Map([["route", { miles: 5 }]]))).toEqual([]);
});

it("counts a 429 as neither hit nor miss, also after a first turn", async () => {
  const limited = Array.from({ length: 3 }, () => refuses("Slow down", 429));
  const right = says({ tool_calls: [call("units", '{"amount": 5}')] });
  const { model } = await endpoint([says({ tool_calls: [call("clock")] }), ...limited, right]);
  const { total, cases } = await run(model, { repeats: 2 });
  expect(total).toMatchObject({ call: { hits: 1, of: 1 }, harnessErrors: 1 });
  expect(cases[0].errors).toEqual([expect.stringContaining("429")]);
});

it("stops asking an endpoint that refuses everything, and measures nothing", async () => {
  const { model, requests } = await endpoint([refuses("Bad key", 401)]);
  const { total } = await run(model, { repeats: 50, cases: [{ ...WANTED, expect: "no_call" }] });
  expect(total).toMatchObject({ falseCall: null, harnessErrors: 50 });
  expect(requests).toHaveLength(5);
});

it("does not take a fallback model's answer for the first model's", async () => {
  const right = says({ tool_calls: [call("units", '{"amount": 5}')] });
  const answer = ({ body }) => (body.model === "spare" ? right : refuses("Down", 503));
  const { model } = await endpoint(answer, { fallback: { model: "spare" } });
  expect((await run(model)).cases[0].errors).toEqual([expect.stringContaining("The fallback model answered")]);
});

it("keeps attempts that run together apart", async () => {
  const { model } = await endpoint(({ body }) =>
    says({ tool_calls: [call("units", `{"amount": ${Number.parseInt(body.messages[1].content)}}`)] }),
  );
  const cases = [1, 2, 3, 4].map((each) => ({ ...WANTED, request: `${each} miles`, with: { amount: each } }));
  expect((await run(model, { cases, repeats: 2, concurrency: 8 })).total.success).toMatchObject({ hits: 8, of: 8 });
});

it("offers a SKILL.md as the agent would, and keeps its cases from the model", async () => {
  const { skills } = await loadSkills(
    folderWith({
      "forms/SKILL.md": "---\nname: forms\ndescription: Fills forms.\n---\nUse blue ink.",
      "forms/eval.yaml": "should_call: [Do my tax return]",
    }),
  );
  const model = scriptedModel([calls("forms")]);
  const { cases } = await readCases(skills);
  expect((await run(model, { runtime: createRuntime({ skills }), cases })).total.success.value).toBe(1);
  expect(model.requests[0].messages[0].content).toContain("own instructions for a kind of task: forms");
  expect(model.requests[0].tools[0].parameters.properties).toEqual({});
});
