import { expect, test } from "vitest";
import { createRuntime, defineSkill } from "../index.js";

const parameters = { text: { type: "string" } } as const;
const echo = defineSkill({ name: "echo", description: "Echoes.", parameters, execute: (_context, input) => input });

async function run(text: string, answer?: string): Promise<unknown> {
  const steps = [{ skill: "echo", with: { text } }];
  const flow = defineSkill({ name: "flow", description: "Flows.", parameters, steps, answer });
  return (await createRuntime({ skills: [echo, flow] }).run("flow", { text: "tea" })).output;
}

test.each(["{{ inputs.text }}", "${{ inputs.text }}", "Say ${inputs.text}.", "inputs.text"])(
  "refuses %s in a workflow, and gives the reference",
  async (text) => {
    await expect(run(text)).rejects.toThrow(/steps\[0\].with.text .* write \{\$from: inputs.text\}/);
  },
);

test("refuses one for a step's output in the answer", async () => {
  await expect(run("tea", "{{echo.text}}")).rejects.toThrow(/answer .* write \{\$from: echo.text\}/);
});

test("refuses one for the item of a step that repeats", () => {
  const steps = [{ skill: "echo", each: [{ name: "tea" }], with: { text: "{{ item.name }}" } }];
  const flow = defineSkill({ name: "flow", description: "Flows.", steps });
  expect(() => createRuntime({ skills: [echo, flow] })).toThrow("write {$from: item.name}");
});

test.each(["Dear {{ user.name }}", "{{ echo }}", "echo.text", "See inputs.text", "inputs.csv", "{{ item.name }}"])(
  "passes %s on as text",
  async (text) => {
    expect(await run(text)).toEqual({ text });
  },
);
