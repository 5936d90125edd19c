import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { failure, skill } from "../../test-support/index.js";
import { scriptedModel } from "../testing/index.js";
import { findJson } from "./find-json.js";
import { renderJinja } from "./jinja.js";

const output = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
function count(replies, fields = {}, input = { text: "a b" }) {
  const model = scriptedModel(replies);
  const counter = skill("count", {
    prompt: "Count the words in: {{ text }}",
    parameters: { text: { type: "string" } },
    output,
    ...fields,
  });
  return { model, running: counter.run(input, { tools: { model } }) };
}

describe("the prompt executor", () => {
  it.each([
    '{"n":7}',
    '<think>perhaps {"n":0}</think>\n\n```json\n{"n":7}\n```',
    'perhaps {"n":0}</think>{"n":7}',
    'Filling in {n} now:\n```JSON\n{"n":7}\n```',
    'Such as {"n":0}, so:\n```\n{"n":7}\n```\nNot {"n":1}.',
    'See [1] and :-[ the result {"n":7,"why":"a } b ```"}. Done.',
    "{n: 7,}",
  ])("finds the JSON in %j", async (reply) => {
    expect((await count([reply]).running).output).toEqual({ n: 7 });
  });

  it("asks once more with the errors, and counts that", async () => {
    const { model, running } = count(['{"n":"two"}', '{"n":2}']);
    expect(await running).toMatchObject({ output: { n: 2 }, usage: { steps: 2, models: { scripted: { calls: 2 } } } });
    expect(model.requests[0].messages[0].content).toContain("Count the words in: a b");
    expect(model.requests[1].messages.at(-1).content).toContain('n is "two", but must be an integer.');
  });

  it.each([
    "I cannot.",
    'Either {"n":7} or {"n":1}.',
    "",
    '{"n": 7',
    '{"rows": [{"n": 7}, {"n"',
    '<think>{"n":7}',
    { text: '{"n":7}', truncated: true },
  ])("gives up after two replies of %j", async (reply) => {
    const { model, running } = count([reply, reply]);
    expect((await failure(running)).code).toBe("invalid_model_output");
    model.assertDone();
  });

  it("returns text where the output is text, and gives a prompt with no fields its input", async () => {
    const { model, running } = count(["<think>hm</think> Two. "], { output: undefined, prompt: "Count the words." });
    expect((await running).output).toBe("Two.");
    expect(model.requests[0].messages[0].content).toBe('Count the words.\n\nInput:\n{"text":"a b"}');
  });

  it("names a missing template field before it calls the model", async () => {
    const { model, running } = count([], { prompt: "{{ text }} for {{ audience }}" });
    expect(await failure(running)).toMatchObject({
      code: "template_error",
      message: expect.stringContaining("prompt.md of count: the field audience is missing"),
    });
    model.assertDone();
  });
});

describe("templates", () => {
  it.each([
    ["{{ a.b }}", "a.b"],
    ["{{ a.items }}", "a.items"],
    ["{{ range }}", "range"],
    ["{{ gone | upper }}", "gone"],
    ["{% for x in gone %}{% endfor %}", "gone"],
    ["{% for x in list %}{{ x.name }}{% endfor %}", "x.name"],
    ["{% if a %}{{ gone ~ '!' }}{% endif %}", "gone"],
    ["{{ a.b or gone }}", "gone"],
  ])("refuses %s", (source, name) => {
    expect(() => renderJinja(source, { a: { c: 1 }, list: [{}] })).toThrow(`the field ${name} is missing`);
  });

  it.each([
    ["{% if gone %}x{% elif not gone.deep %}y{% endif %}", "y"],
    ["{{ gone | default('d') }}{{ gone or 'o' }}{{ 'x' if gone else 't' }}{{ 'x' if gone is defined }}", "dot"],
    ["{% for i in range(2) %}{{ i }}{% endfor %}{{ text }}", "01{{ 7 * 7 }}"],
    ["{% for range in [1] %}{{ range }}{% endfor %}", "1"],
  ])("renders %s", (source, expected) => {
    expect(renderJinja(source, { text: "{{ 7 * 7 }}" })).toBe(expected);
  });

  it("runs no JavaScript, and stops a runaway loop", () => {
    expect(() => renderJinja("{{ ''.constructor('return 1')() }}", {})).toThrow(/constructor is missing/);
    expect(() =>
      renderJinja("{% for a in range(9999) %}{% for b in range(9999) %}.{% endfor %}{% endfor %}", {}),
    ).toThrow(/more than/);
  });
});

describe("findJson", () => {
  const object = fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 });

  it("finds any object in any wrapping", () => {
    const wrap = fc.constantFrom(
      (json) => json,
      (json) => `Sure:\n\`\`\`json\n${json}\n\`\`\`\nBye`,
      (json) => `<think>{"a":1}</think>It is ${json}.`,
    );
    fc.assert(
      fc.property(
        object,
        wrap,
        (value, wrapped) =>
          void expect(JSON.stringify(findJson(wrapped(JSON.stringify(value))).flat()[0])).toBe(JSON.stringify(value)),
      ),
    );
  });

  it("makes nothing of an object that was cut off", () => {
    fc.assert(
      fc.property(object, fc.nat(), (value, cut) => {
        const json = JSON.stringify(value);
        expect(findJson(json.slice(0, cut % json.length)).flat()).toEqual([]);
      }),
    );
  });
});

it("does not take an answer inside a wrapper for an empty one", async () => {
  const { running } = count(['{"result": {"n": 7}}', '{"n": 7}'], { output: { ...output, required: [] } });
  expect((await running).output).toEqual({ n: 7 });
});

it("keeps a reply that only talks about reasoning tags", async () => {
  const reply = "It wraps its reasoning in <think> and </think> tags.";
  expect((await count([reply], { output: undefined }).running).output).toBe(reply);
  expect((await count([`\`\`\`json\n{"n": 7, "why": "${reply}"}\n\`\`\``]).running).output).toEqual({ n: 7 });
});

it("gives the model each input that the template does not mention, under any name", async () => {
  const fields = {
    parameters: { text: {}, namespace: {} },
    prompt: "Count.{% if namespace %} In {{ namespace }}.{% endif %}",
  };
  const { model, running } = count(['{"n": 2}'], fields, { text: "a b", namespace: "ours" });
  await running;
  expect(model.requests[0].messages[0].content).toContain('Count. In ours.\n\nInput:\n{"text":"a b"}');
});
