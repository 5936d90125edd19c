import { expect, it } from "vitest";
import { agentWith, call, offered, spy } from "../test-support/index.js";

const delegate = (name, ...skills) =>
  spy(name, {
    dependencies: ["agent", ...skills],
    execute: async ({ tools }) => (await tools.agent.ask(`Do ${name}`)).answer,
  });

it("has only the skills that its skill declares, and shares the run's usage and trace", async () => {
  const [look, other, events] = [spy("look", { execute: () => 7 }), spy("other"), []];
  const replies = [call("study"), call("other"), call("look"), "It is {{look}}.", "{{study}}"];
  const { ask, model } = agentWith([delegate("study", "look"), look, other], replies);
  const { answer, usage, steps } = await ask("Study", { onEvent: (event) => events.push(event) });
  expect([answer, offered(model, 1), other.ran]).toEqual(["It is 7.", ["look", "plan"], []]);
  expect([usage.models.scripted.calls, steps.length]).toEqual([5, 1]);
  expect(events.find(({ skill }) => skill === "look")).toMatchObject({ type: "step.start", parent: 1 });
});

it.each([
  [{ depth: 1 }, "more than 1 deep"],
  [{ steps: 2 }, "2 steps"],
])("ends the whole run when the budget %j is spent inside it", async (budget, message) => {
  const skills = [delegate("outer", "inner"), delegate("inner", "look"), spy("look")];
  const { ask } = agentWith(skills, [call("outer"), call("inner"), call("look")], { budget });
  await expect(ask("Go")).rejects.toMatchObject({ code: "budget_exceeded", message: expect.stringContaining(message) });
});
