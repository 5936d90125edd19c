import { expect, it } from "vitest";
import { agentWith, call, lastMessage, spy, text } from "../test-support/index.js";

async function run(replies, request = "Go") {
  const parameters = { body: text, copies: { type: "integer", default: 1 } };
  const send = spy("send", { safety_tags: ["sends_message"], parameters });
  const save = spy("save", { safety_tags: ["writes_data"], parameters });
  const broken = spy("broken", { execute: () => Promise.reject(new Error("It is down.")) });
  const { ask, model } = agentWith([send, save, broken, spy("look")], [...replies, "Done."], { safety: "open" });
  await ask(request);
  model.assertDone();
  return { bodies: [...send.ran, ...save.ran].map(({ body }) => body), told: lastMessage(model) };
}
const step = (id, skill, body) => ({ id, skill, with: { body } });
const A = { body: "a" };

it.each(
  ["send", "save"].flatMap((name) =>
    Object.entries({
      "in the same reply": [{ toolCalls: [A, A].flatMap((given) => call(name, given).toolCalls) }],
      "after a look": [call(name, A), call("look"), call(name, A)],
      "in other words": [call(name, A), call(name.toUpperCase(), { ...A, copies: "1" })],
      "in a new plan": ["one", "two"].map((id) => call("plan", { steps: [step(id, name, "a")] })),
    }).map(([how, replies]) => ({ name, how, replies })),
  ),
)("does not $name again when the model repeats the call $how", async ({ replies }) => {
  expect(await run(replies)).toEqual({ bodies: ["a"], told: expect.stringContaining("not run again") });
});

it("writes again once something else was written, but sends no message twice", async () => {
  const calls = (name) => ["on", "off", "on"].map((body) => call(name, { body }));
  expect((await run(calls("save"))).bodies).toEqual(["on", "off", "on"]);
  expect((await run(calls("send"))).bodies).toEqual(["on", "off"]);
});

it("lets one plan repeat a step on purpose", async () => {
  const { bodies } = await run([call("plan", { steps: [step("one", "send", "a"), step("two", "send", "a")] })]);
  expect(bodies).toEqual(["a", "a"]);
});

it.each(["{{broken}}", "See {{broken.title}}", "{{look}}"])("never sends %s in place of an output", async (body) => {
  expect(await run([call("broken"), call("send", { body })])).toEqual({
    bodies: [],
    told: expect.stringContaining("has no value"),
  });
});

it("sends the user's own template as it is", async () => {
  expect((await run([call("send", { body: "A {{look}}" })], "Send: A {{look}}")).bodies).toEqual(["A {{look}}"]);
});
