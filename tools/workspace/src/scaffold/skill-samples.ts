// The three kinds of skill that `new` writes. Each works as it stands, and is meant to be edited.
import { exampleOf } from "@skills/core/tooling";
import { Document, stringify, visit } from "yaml";
import { chainSteps } from "./chain-steps.js";
import type { Step } from "./find-step.js";
import { linesText } from "./scaffold.js";
import { FIRST_VERSION, type SkillSource } from "./skill-package.js";

export interface Sample {
  domain: string;
  name: string;
  package: string;
}

type Contract = Pick<Step, "inputs" | "output" | "safety_tags">;

const TEXT_INPUT: Contract["inputs"] = {
  type: "object",
  properties: { text: { type: "string", description: "The text to work on", example: "Green tea is mild." } },
  required: ["text"],
};
const WORD_COUNT: Contract = {
  safety_tags: [],
  inputs: TEXT_INPUT,
  output: { type: "object", properties: { words: { type: "integer" } }, required: ["words"] },
};
const TITLE: Contract = {
  safety_tags: [],
  inputs: TEXT_INPUT,
  output: { type: "object", properties: { title: { type: "string" } }, required: ["title"] },
};

export function codeSkill(sample: Sample): SkillSource {
  const files = {
    "SKILL.yaml": manifestText(sample, "the words of a text must be counted. Returns their number", WORD_COUNT),
    "prompt.md": linesText("Give the number of words as it is."),
    "eval.yaml": casesText('how long is "the quick brown fox", in words?'),
    "execute.ts": linesText(
      'import type { Context, Input, Output } from "./dist/types.js";',
      "",
      "export default async function execute(_context: Context, input: Input): Promise<Output> {",
      "  return { words: input.text.match(/\\S+/g)?.length ?? 0 };",
      "}",
    ),
    "execute.test.ts": testText(sample, WORD_COUNT, {
      title: "counts the words",
      body: ["const { output } = await skill.run(input);", "expect(output).toEqual({ words: 4 });"],
    }),
  };
  return { ...sample, files };
}

export function promptSkill(sample: Sample): SkillSource {
  const files = {
    "SKILL.yaml": manifestText(sample, "a text needs a title. Returns one short title", TITLE),
    "prompt.md": linesText("Write a short title for the text between the tags.", "", "<text>", "{{ text }}", "</text>"),
    "eval.yaml": casesText('what title would suit "the quick brown fox"?'),
    "skill.test.ts": testText(sample, TITLE, {
      title: "sends the text to the model, and returns its title",
      scripted: true,
      body: [
        `const model = scriptedModel(['{"title": "Mild tea"}']);`,
        "const { output } = await createRuntime({ skills: [skill], tools: { model } }).run(skill.name, input);",
        'expect(output).toEqual({ title: "Mild tea" });',
        "expect(model.requests[0]?.messages[0]?.content).toContain(input.text);",
      ],
    }),
  };
  return { ...sample, files, dependencies: { "@skills/model": undefined } };
}

export function workflowSkill(sample: Sample, steps: readonly Step[]): SkillSource {
  const chain = chainSteps(steps);
  const names = [...new Set(steps.map(({ name }) => name))];
  const files = {
    "SKILL.yaml": manifestText(sample, `the request needs ${names.join(", then ")}. Returns the result`, chain),
    "prompt.md": linesText("Give the result as it is."),
    "eval.yaml": casesText(`run ${sample.name.replaceAll("_", " ")} for me`, false),
    "skill.test.ts": testText(sample, chain, {
      title: "calls its steps",
      body: names.map((name) => `expect(skill.dependencies).toContain("${name}");`),
    }),
  };
  return { ...sample, files, dependencies: Object.fromEntries(steps.map((step) => [step.package, step.range])) };
}

/** The step that `codeSkill` makes of a sample. */
export function sampleStep(sample: Sample): Step {
  return { ...sample, ...WORD_COUNT, timeout: "30s", range: `workspace:^${FIRST_VERSION}` };
}

function manifestText({ name, domain }: Sample, purpose: string, fields: object): string {
  const description = `Use when ${purpose}.\nDo not use for anything else.\n`;
  const rest = new Document({ description, ...fields }, { aliasDuplicateObjects: false });
  visit(rest, { Map: (_, map) => void (map.flow = map.has("$from")) });
  return [
    stringify({ name, version: FIRST_VERSION, domain }),
    "# A model chooses the skill by these words: when to use it, what it returns, and when not to.\n",
    rest.toString({ blockQuote: "literal", lineWidth: 120, flowCollectionPadding: false }),
  ].join("");
}

function casesText(request: string, takesText = true): string {
  return linesText(
    "# Write requests as users would. Then run agent-skills eval --update, and commit the baseline.",
    "should_call:",
    `  - request: ${request}`,
    ...(takesText ? ["    with: {text: {$contains: quick brown fox}}"] : []),
    "should_not_call:",
    '  - translate "the quick brown fox" into French',
  );
}

function testText(
  sample: Sample,
  { inputs }: Contract,
  first: { title: string; body: string[]; scripted?: boolean },
): string {
  const imports = [
    ...(first.scripted ? ['import { createRuntime } from "@skills/core";'] : []),
    `import { failCases${first.scripted ? ", scriptedModel" : ""} } from "@skills/core/testing";`,
    `import skill from "${sample.package}";`,
    'import { expect, test } from "vitest";',
  ];
  const fields = Object.entries(Object(exampleOf(inputs))).map(
    ([name, value]) => `${/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)}: ${JSON.stringify(value)}`,
  );
  return linesText(
    ...imports,
    "",
    `const input = { ${fields.join(", ")} };`,
    "",
    `test("${first.title}", async () => {`,
    ...first.body.map((line) => `  ${line}`),
    "});",
    "",
    'test.each(failCases(skill, { input }))("survives $name", async ({ run }) => {',
    "  await expect(run()).resolves.toBeUndefined();",
    "});",
  );
}
