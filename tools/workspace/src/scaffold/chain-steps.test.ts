import { createRuntime, defineSkill, type ManifestFields } from "@skills/core";
import { expect, it } from "vitest";
import { chainSteps } from "./chain-steps.js";

const TEXT = { type: "string" } as const;
const ARTICLE = { type: "object", properties: { title: TEXT, body: TEXT }, required: ["title", "body"] } as const;

const skill = (name: string, fields: Partial<ManifestFields>, run: (input: Record<string, never>) => unknown) =>
  defineSkill({ name, description: name, ...fields, execute: (_: unknown, input: never) => run(input) } as never);
const read = skill("read", { parameters: { url: TEXT }, output: ARTICLE, safety_tags: ["network"] }, ({ url }) => ({
  title: "Tea",
  body: `From ${url}`,
}));
const shout = skill("shout", { parameters: { body: TEXT }, output: TEXT, timeout: "5m" }, ({ body }) => `${body}!`);
const card = skill("card", { parameters: { page: ARTICLE, url: { type: "integer" } } }, (input) => input);
const mail = skill(
  "mail",
  { parameters: { to: TEXT, text: TEXT, url: TEXT, title: { ...TEXT, default: "Hi" } } },
  Object,
);

it.each([
  ["by name, and then the whole output", [read, shout, shout], { url: "a" }, "From a!!"],
  ["an object, and an input whose name is taken", [read, card], { url: "a", card_url: 1 }, { page: { title: "Tea" } }],
  ["nothing that is unclear or optional", [read, shout, mail], { url: "a", to: "b", text: "c" }, { title: "Hi" }],
])("wires %s", async (_, skills, input, expected) => {
  const chain = chainSteps(skills.map((each) => ({ ...each, package: each.name })));
  expect(chain.inputs.required).toEqual(Object.keys(input));
  const flow = defineSkill({ name: "flow", description: "A chain.", ...chain } as never);
  const { output } = await createRuntime({ skills: [flow, ...new Set(skills)] }).run("flow", input);
  expect({ output }).toMatchObject({ output: expected });
});

it("has the time and the tags of all its steps", () => {
  const chain = chainSteps([read, shout].map((each) => ({ ...each, package: each.name })));
  expect(chain).toMatchObject({ timeout: "330s", safety_tags: ["network"] });
});
