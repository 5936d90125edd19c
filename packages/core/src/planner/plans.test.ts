import { expect, it } from "vitest";
import { skill } from "../../test-support/index.js";
import { createRuntime } from "../index.js";

it("mends the form of a model's one-step plan, however often its skill has been called", async () => {
  const echo = skill("echo", { parameters: { text: { type: "string" } }, execute: (_, { text }) => text });
  const runtime = createRuntime({ skills: [echo] });
  const plan = { steps: [{ skill: "echo", with: { text: "tea" } }], Answer: { $from: "echo" } };
  for (let count = 0; count < 25; count++) {
    const { output } = await runtime.task("ask", {}, {}, (workbench) => workbench.runPlan(plan, { by: "model" }));
    expect(output.answer).toBe("tea");
  }
});
