/** The test of a frozen workflow. It runs the workflow's own steps on stand-ins, so nothing real is ever called. */
export function frozenTest(packageName?: string): string {
  const load = `
const { skills, problems } = await loadSkills([fileURLToPath(new URL(".", import.meta.url))]);
const [skill] = skills;
if (!skill) throw new Error(problems.map(({ message }) => message).join("\\n"));
`;
  const imports = packageName
    ? `import { createRuntime, defineSkill } from "@skills/core";\nimport skill from "${packageName}";`
    : `import { fileURLToPath } from "node:url";\nimport { createRuntime, defineSkill, loadSkills } from "@skills/core";`;
  return `// recorded-run.json has the form of a real run, with a label in place of each of its values.
import { isDeepStrictEqual } from "node:util";
${imports}
import { expect, test } from "vitest";
import recorded from "./recorded-run.json" with { type: "json" };
${packageName ? "" : load}
// Labels fit no contract. agent-skills check compares the wiring with the real ones.
const inputs = { type: "object", additionalProperties: true } as const;
const names = [...new Set(recorded.calls.map((call) => call.skill))];

/** Runs the steps with no model. Each skill gives its recorded output for its recorded input, unless it is broken. */
function play(broken?: string) {
  const left = [...recorded.calls];
  const standIns = names.map((name) =>
    defineSkill({
      name,
      description: name,
      inputs,
      execute(_context, input) {
        if (name === broken) throw new Error("It is out of order.");
        const at = left.findIndex((call) => call.skill === name && isDeepStrictEqual(call.input, input));
        if (at < 0) throw new Error(\`The recorded run made no such call: \${JSON.stringify(input)}\`);
        return left.splice(at, 1)[0]!.output;
      },
    }),
  );
  const { name, description, steps, answer } = skill;
  const workflow = defineSkill({ name, description, inputs, steps, answer });
  return { left, result: createRuntime({ skills: [workflow, ...standIns] }).run(name, recorded.input) };
}

test("makes the calls of the recorded run, and gives its result", async () => {
  const { left, result } = play();
  expect((await result).output).toEqual(recorded.output);
  expect(left).toEqual([]);
});

test.each(names)("fails when %s does", async (name) => {
  await expect(play(name).result).rejects.toMatchObject({ skill: name });
});

test("takes the inputs of the recorded run, and needs no others", () => {
  const given = Object.keys(recorded.input);
  expect(Object.keys(skill.inputs.properties ?? {})).toEqual(expect.arrayContaining(given));
  expect(given).toEqual(expect.arrayContaining([...(skill.inputs.required ?? [])]));
});
`;
}
