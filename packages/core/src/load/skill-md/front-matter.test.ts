import fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { SkillError } from "../../errors.js";
import { readFrontMatter } from "./front-matter.js";
import { skillNameOf } from "./skill-name.js";

const read = (head: string) => readFrontMatter("SKILL.md", `---\n${head}\n---\nBody\n`);
const runs = { seed: 6, numRuns: 200 };

it.each([
  ["description: Converts units: length and mass", "Converts units: length and mass"],
  ["description: `units` converts", "`units` converts"],
  ["description: Fixes bug #12 and more", "Fixes bug #12 and more"],
  ["description: [TODO: say more]", "[TODO: say more]"],
  ['description: "Fast" or "slow" units', '"Fast" or "slow" units'],
  ["description: 'It's for units'", "It's for units"],
  ["description: *Always* use it", "*Always* use it"],
  ["description: Use when:\n  - asked\n  - told", "Use when: - asked - told"],
  ["description: Converts\nunits of length", "Converts units of length"],
  ["description：换算单位", "换算单位"],
  ["description: See\nhttps://example.com/units", "See https://example.com/units"],
  ["description: Converts\n  units, as in #12", "Converts units, as in #12"],
  ["description: |\nConverts units.\nTrigger: a length", "Converts units. Trigger: a length"],
  ['"description": Units: all', "Units: all"],
  [
    'description: Examples:\n\n<example>\nContext: A trip\nuser: "3 miles?"\n</example>',
    'Examples: <example> Context: A trip user: "3 miles?" </example>',
  ],
])("takes %j as typed, and warns with its line", (line, description) => {
  const { fields, warnings } = read(`name: units\n${line}\nmetadata:\n  version: 2.10`);
  expect(fields).toEqual({ name: "units", description, metadata: { version: "2.10" } });
  expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining("SKILL.md:3: description") }]);
});

it("keeps the rest of metadata when one entry is not YAML, or it is indented by tabs", () => {
  expect(read("metadata:\n  author: Ann: ops\n  version: 2.10")).toMatchObject({
    fields: { metadata: { author: "Ann: ops", version: "2.10" } },
    warnings: [{ line: 3, message: expect.stringContaining("metadata.author is not valid YAML") }],
  });
  expect(read("metadata:\n\tversion: 2.10").fields).toEqual({ metadata: { version: "2.10" } });
});

it("mends fields that are indented or capitalised", () => {
  expect(read("  Name: units\n  Description: Bug #12").fields).toEqual({ Name: "units", Description: "Bug #12" });
});

it("keeps every scalar as text, and leaves a later --- in the body", () => {
  const text = "\n<!--\nlicence\n-->\n--- \nname: 404 # a page\nversion: 2.10\nhidden: no\n---\n\nOne\n---\nTwo\n";
  expect(readFrontMatter("SKILL.md", text)).toEqual({
    fields: { name: "404", version: "2.10", hidden: "no" },
    body: "One\n---\nTwo",
    warnings: [],
  });
});

it("takes the later of two equal fields, and says so", () => {
  expect(read("name: a\nname: b")).toMatchObject({ fields: { name: "b" }, warnings: [{ line: 3 }] });
});

it("expands no aliases without end", () => {
  const levels = Array.from({ length: 9 }, (_, at) => `k${at + 1}: &k${at + 1} [${`*k${at},`.repeat(9)}]`);
  const { fields } = read(["description: Fine", "k0: &k0 x", ...levels, "loop: &loop [*loop]"].join("\n"));
  expect(fields.description).toBe("Fine");
  expect(JSON.stringify(fields).length).toBeLessThan(2000);
});

it("reads back whatever a YAML writer wrote, with no warning", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab 好:#-'\"[{`*&!|>\n") });
  const property = fc.property(text, (description) => {
    const { fields, warnings } = read(stringify({ description, name: "a" }).trimEnd());
    expect([fields, warnings]).toEqual([{ description, name: "a" }, []]);
  });
  fc.assert(property, runs);
});

it("gives fields or a problem for any text", () => {
  const parts = fc.constantFrom("---\n", "\n", "name:", "__proto__: ", " ", "\t", "&a", "*a", "[", '"', "|", "? ", "x");
  const property = fc.property(fc.array(parts, { maxLength: 30 }), (pieces) => {
    try {
      expect(Object.getPrototypeOf(read(pieces.join("")).fields)).toBe(Object.prototype);
    } catch (error) {
      if (!(error instanceof SkillError)) throw error;
    }
  });
  fc.assert(property, runs);
});

it.each([
  ["pdf-tools", "pdf", /^pdf_tools$/],
  ["Café Menu", "menu", /^cafe_menu$/],
  ["404", "404", /^skill_404$/],
  ["plan", "plan", /^plan_skill$/],
  ["周报", "weekly-report", /^weekly_report$/],
  ["周报", "周报", /^skill_[\da-f]{8}$/],
  ["pdf处理", "pdf处理", /^pdf_[\da-f]{8}$/],
])("names %s in the folder %s", (written, folder, name) => {
  expect(skillNameOf(written, folder)).toMatch(name);
});

it("gives any name one that providers take", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.string({ minLength: 90, maxLength: 200 }));
  const property = fc.property(text, (name) => void expect(skillNameOf(name, name)).toMatch(/^[a-z][a-z\d_]{0,63}$/));
  fc.assert(property, runs);
});
