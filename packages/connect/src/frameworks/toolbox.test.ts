// tools/repo/e2e/frameworks runs each adapter in its real framework. These are the parts that they all share.
import { createAgentTool } from "@skills/agent";
import { createRuntime, defineSkill, loadSkills } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { folderWith } from "../../../core/test-support/folder.js";
import { toAiSdkTools, toLangChainTools, toOpenAiAgentsTools, toOpenAiChatTools } from "../index.js";
import { resultText } from "./reply.js";

const skill = (name: string, fields = {}) =>
  defineSkill({
    name,
    description: `The ${name} skill.`,
    safety_tags: [],
    execute: (_context, input) => input,
    ...fields,
  });
const parameters = { tins: { type: "integer", default: 1 } };
const [price, order] = [skill("price", { parameters }), skill("order", { parameters, safety_tags: ["writes_data"] })];
const namesOf = (skills, options) => Object.keys(toAiSdkTools(skills, options));

async function call(skills, options, name: string, text = "{}") {
  const [message] = await toOpenAiChatTools(skills, options).run([{ id: "1", function: { name, arguments: text } }]);
  return JSON.parse(message!.content);
}

it("offers what the level, the rules and the choice allow, and runs nothing else", async () => {
  const runtime = createRuntime({
    skills: [price, order],
    allow: ({ readOnly }, caller) => readOnly || caller === "ann",
  });
  expect(namesOf(runtime, { caller: "ann", only: ["order", price, "price"] })).toEqual(["order", "price"]);
  expect(namesOf(runtime, { caller: "bo" })).toEqual(["price"]);
  expect(namesOf(runtime, { safety: "read-only" })).toEqual(["price"]);
  expect((await call(runtime, { only: ["order"] }, "price")).error).toMatchObject({ code: "not_found" });
});

it.each([
  [() => namesOf(price, { only: ["prise"] }), /Did you mean price/],
  [() => namesOf(price, { prefix: "my-" }), /Change the prefix/],
  [() => namesOf(skill("a".repeat(64)), { prefix: "a" }), /at most 64/],
  [
    () =>
      namesOf(
        Array.from({ length: 129 }, (_, at) => skill(`s${at}`)),
        {},
      ),
    /129 skills are more than 128 tools/,
  ],
  [() => namesOf(price, { approve: true }), /approve must be a function/],
  [() => namesOf(price, { maxOutput: 0 }), /maxOutput is 0/],
  [() => namesOf({ skills: [price] }, {}), /needs a list of skills/],
  [() => toOpenAiChatTools(price, { approve: "framework" }), /no approval flow/],
  [() => toLangChainTools(price), /Import tool from "langchain"/],
  [() => toOpenAiAgentsTools(price, {}), /Import tool from "@openai\/agents"/],
])("explains a mistake at set-up (%#)", (make, message) => {
  expect(make).toThrow(message);
});

it.each(["", "null", '{"tins": "1"}', '{"tins": null}', JSON.stringify('{"tins": 1}')])("reads %j", async (text) => {
  expect(await call(price, {}, "price", text)).toEqual({ output: { tins: 1 } });
});

it("does not run as nobody when a request has no caller", async () => {
  const execute = vi.fn();
  const { who } = toAiSdkTools(skill("who", { execute }), { caller: (context) => context.user });
  for (const context of [undefined, {}]) {
    await expect(who.execute({}, { toolCallId: "1", messages: [], context })).rejects.toThrow("found no caller");
  }
  expect(execute).not.toHaveBeenCalled();
});

it("gives a paused run's id to the host alone, and a hook's fault to nobody", async () => {
  const runtime = createRuntime({ skills: [order] });
  const onResult = vi.fn(() => Promise.reject(new Error("The log is full.")));
  const told = await call(runtime, { approve: () => "pause", onResult }, "order");
  const { id } = onResult.mock.calls[0][0].error.approval;
  expect(told.error).toEqual({ code: "paused", summary: "order has not run yet.", retryable: false });
  expect((await runtime.resume(id, { approved: true })).output).toEqual({ tins: 1 });
});

const asked = (toolName: string, input: object) => ({
  role: "assistant",
  content: [
    { type: "tool-call", toolCallId: "1", toolName, input },
    { type: "tool-approval-request", toolCallId: "1", approvalId: "a" },
  ],
});
const answered = (approved: boolean, approvalId = "a") => ({
  role: "tool",
  content: [{ type: "tool-approval-response", approvalId, approved }],
});
const done = { role: "tool", content: [{ type: "tool-result", toolCallId: "1" }, ...answered(true).content] };

it.each([
  ["this call", [asked("order", { tins: 1 }), answered(true)], true],
  ["a no", [asked("order", { tins: 1 }), answered(false)], false],
  ["another input", [asked("order", { tins: 2 }), answered(true)], false],
  ["another tool", [asked("price", { tins: 1 }), answered(true)], false],
  ["another question", [asked("order", { tins: 1 }), answered(true, "b")], false],
  ["a call that has run", [asked("order", { tins: 1 }), done], false],
  ["an earlier turn", [asked("order", { tins: 1 }), answered(true), { role: "user", content: "Again" }], false],
])("takes the AI SDK's answer only for the call that it was given to: %s", async (_, messages, runs) => {
  const running = toAiSdkTools(order, { approve: "framework" }).order.execute(
    { tins: 1 },
    { toolCallId: "1", messages },
  );
  expect(
    await running.then(
      () => "ran",
      ({ cause }) => cause.code,
    ),
  ).toBe(runs ? "ran" : "approval_refused");
});

it("has the framework ask only about a call that would act", async () => {
  const root = folderWith({ "SKILL.md": "---\nname: lint\ndescription: Lints\n---\n", "scripts/lint.js": "" });
  const { skills } = await loadSkills(root);
  const ordering = toAiSdkTools(order, { approve: "framework" }).order.needsApproval;
  const linting = toAiSdkTools(skills, { approve: "framework", safety: "open" }).lint.needsApproval;
  const asks = [
    ordering({ tins: "2" }),
    ordering({ tins: "many" }),
    linting({}),
    linting({ script: "scripts/lint.js" }),
  ];
  expect(await Promise.all(asks)).toEqual([true, false, false, true]);
});

it("offers a SKILL.md that says disable-model-invocation only if it is chosen", async () => {
  const head = "name: ship\ndescription: Ships\nmetadata: {disable-model-invocation: true}";
  const { skills } = await loadSkills(folderWith({ "SKILL.md": `---\n${head}\n---\n` }));
  expect([namesOf(skills), namesOf(skills, { only: ["ship"] }), namesOf(skills[0])]).toEqual([[], ["ship"], ["ship"]]);
});

it("does not stretch the framework's approval to what a model chooses inside the call", async () => {
  const execute = vi.fn();
  const clerk = skill("clerk", {
    dependencies: ["agent", "order"],
    execute: async ({ tools }) => (await tools.agent.ask("Order tea.")).answer,
  });
  const model = scriptedModel([{ toolCalls: [{ name: "order", arguments: {} }] }, "It was refused."]);
  const skills = [clerk, skill("order", { safety_tags: ["writes_data"], execute })];
  const runtime = createRuntime({ skills, tools: { model, agent: createAgentTool() } });
  const onEvent = vi.fn();
  const { clerk: tool } = toAiSdkTools(runtime, { approve: "framework", onEvent });
  await tool.execute({}, { toolCallId: "1", messages: [asked("clerk", {}), answered(true)] }).catch(() => {});
  expect(JSON.stringify(onEvent.mock.calls)).toContain("A model chose this step");
  expect(execute).not.toHaveBeenCalled();
});

it("tells the model any output as JSON, whole or as a bounded preview", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), fc.integer({ min: 1, max: 300 }), (output, most) => {
      const told = JSON.parse(resultText(price, { output, degraded: [] }, most));
      const whole = JSON.stringify(output);
      const long = whole.length > most;
      expect([JSON.stringify(told.output), /only a preview/.test(told.note)]).toEqual([long ? undefined : whole, long]);
      expect(JSON.stringify(told.preview ?? "").length).toBeLessThanOrEqual(2 * Math.max(most, 50) + 2);
    }),
  );
});
