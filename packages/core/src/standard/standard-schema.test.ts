import { toStandardJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { failure } from "../../test-support/index.js";
import { defineSkill } from "../define-skill.js";
import { createRuntime } from "../runtime.js";
import { fakeClock, scriptedModel } from "../testing/index.js";

const define = (fields: object) =>
  defineSkill({ name: "brew", description: "Brews.", execute: (_context, input) => input, ...fields });
const even = (cups: number) => cups % 2 === 0;

const LIBRARIES = {
  zod: {
    inputs: z.object({ tea: z.string().transform((tea) => tea.split("+")), cups: z.int().refine(even).default(2) }),
    output: z.object({ tea: z.array(z.string()).transform((all) => all.length), cups: z.number().max(8) }),
  },
  valibot: {
    inputs: toStandardJsonSchema(
      v.object({
        tea: v.pipe(
          v.string(),
          v.transform((tea) => tea.split("+")),
        ),
        cups: v.optional(v.pipe(v.number(), v.check(even)), 2),
      }),
    ),
    output: toStandardJsonSchema(
      v.object({
        tea: v.pipe(
          v.array(v.string()),
          v.transform((all) => all.length),
        ),
        cups: v.pipe(v.number(), v.maxValue(8)),
      }),
    ),
  },
};

describe.each(Object.entries(LIBRARIES))("%s", (_, schemas) => {
  it("gives the model JSON Schema", () => {
    const { inputs } = define(schemas);
    expect(inputs).toMatchObject({ properties: { tea: { type: "string" }, cups: { default: 2 } }, required: ["tea"] });
    expect(JSON.stringify(inputs)).not.toMatch(/\$schema|9007199254740991/);
  });

  it("applies defaults and transforms, both ways", async () => {
    expect((await define(schemas).run({ tea: "龙井+sencha" })).output).toEqual({ tea: 2, cups: 2 });
  });

  it.each([
    [{ tea: "a", cups: 3 }, "invalid_input", "cups is not valid"],
    [{}, "invalid_input", "tea is missing"],
    [{ tea: "a", cup: 2 }, "invalid_input", "cup is not a known field. Did you mean cups?"],
    [{ tea: "a", cups: 10 }, "invalid_output", "cups is not valid"],
  ])("refuses %j", async (input, code, told) => {
    expect(await failure(define(schemas).run(input))).toMatchObject({ code, message: expect.stringContaining(told) });
  });
});

it("checks before it asks, shows the approver JSON with defaults, and gives the code the transformed value", async () => {
  const toDate = vi.fn((text: string) => new Date(text));
  const skill = define({
    safety_tags: ["writes_data"],
    inputs: z.object({ at: z.iso.date().transform(toDate), rooms: z.array(z.object({ beds: z.int().default(1) })) }),
    execute: (_context, { at }) => at.getUTCFullYear(),
  });
  const approve = vi.fn(() => true);
  await failure(skill.run({ at: "soon", rooms: [] }, { approve }));
  expect((await skill.run({ at: "2031-05-01", rooms: [{}] }, { approve })).output).toBe(2031);
  expect(approve.mock.calls).toMatchObject([[{ input: { at: "2031-05-01", rooms: [{ beds: 1 }] } }]]);
  expect(toDate).toHaveBeenCalledOnce();
});

it("computes a default for each call, and such a run resumes without asking again", async () => {
  let next = 0;
  const inputs = z.object({ id: z.number().default(() => next++) });
  const runtime = createRuntime({ skills: [define({ inputs, safety_tags: ["writes_data"] })] });
  const first = await runtime.run("brew", {}, { approve: () => true });
  const { approval } = await failure(runtime.run("brew", {}, { approve: () => "pause" }));
  expect((await runtime.resume(approval!.id, { approved: true })).output).toEqual({ id: first.output.id + 2 });
});

it("lets the library accept what its JSON Schema would refuse", async () => {
  const shape = z.object({
    cups: z.coerce.number(),
    code: z.string().regex(/^a$/i),
    pair: z.string().regex(RegExp("^a\\-b$")),
  });
  const { output } = await define({ inputs: shape, output: shape }).run({ cups: "2", code: "A", pair: "a-b" });
  expect(output).toEqual({ cups: 2, code: "A", pair: "a-b" });
});

it("transforms once for each of a retry, a source and the cache", async () => {
  const more = z.number().transform((cups) => cups + 1);
  const seen: number[] = [];
  let failures = 2;
  function pour(_context, input) {
    seen.push(input.cups++);
    if (failures-- > 0) throw new Error("Spilt.");
    return 10;
  }
  const fallback = [{ retry: 1 }, { source: "spare" }, { cache: "1h" }];
  const sources = { spare: Object.assign((...given) => pour(...given), { cacheable: true }) };
  const skill = define({ inputs: z.object({ cups: more }), output: more, execute: pour, sources, fallback });
  expect((await skill.run({ cups: 1 })).output).toBe(11);
  expect(seen).toEqual([2, 2, 2]);
  failures = Infinity;
  const { output, degraded } = await skill.run({ cups: 1 });
  expect([output, degraded[0].fallback]).toEqual([11, "cache"]);
});

it("serves a workflow and a prompt too", async () => {
  const inputs = z.object({ tea: z.string().trim() });
  const output = z.object({ tea: z.string().transform((tea) => tea.length) });
  const common = { inputs, output, execute: undefined };
  const steps = [{ skill: "brew", with: { tea: { $from: "inputs.tea" } } }];
  const skills = [
    define({ parameters: { tea: { type: "string" } } }),
    define({ ...common, name: "flow", steps }),
    define({ ...common, name: "asked", prompt: "Name <{{ tea }}>" }),
  ];
  const model = scriptedModel(['{"tea": "oolong"}']);
  const runtime = createRuntime({ skills, tools: { model } });
  expect((await runtime.run("flow", { tea: " mint " })).output).toEqual({ tea: 4 });
  expect((await runtime.run("asked", { tea: " mint " })).output).toEqual({ tea: 6 });
  expect(JSON.stringify(model.requests)).toMatch(/Name <mint>.*"tea\\?":\{\\?"type\\?":\\?"string/);
});

it("takes recursive schemas, named ones and unions", async () => {
  const tree = z
    .object({
      name: z.string(),
      get kids() {
        return z.array(tree).default([]);
      },
    })
    .meta({ id: "Tree" });
  expect(define({ inputs: tree }).inputs.required).toEqual(["name"]);
  const { output } = await define({ inputs: tree }).run({ name: "a", kids: [{ name: "b" }] });
  expect(output).toEqual({ name: "a", kids: [{ name: "b", kids: [] }] });
  const either = z.discriminatedUnion("is", [
    z.object({ is: z.literal("a") }),
    z.object({ is: z.literal("b"), n: z.int() }),
  ]);
  expect((await define({ inputs: either }).run({ is: "b", n: 1 })).output).toEqual({ is: "b", n: 1 });
});

it("promises no format or pattern that an output may break", async () => {
  const output = z.object({ link: z.url(), code: z.string().regex(/^[a-z]+$/i) });
  const skill = define({ output, execute: () => ({ link: "https://example.com/茶", code: "TEA" }) });
  expect((await skill.run({})).output).toMatchObject({ code: "TEA" });
  expect(skill.output.properties).toEqual({ link: { type: "string" }, code: { type: "string" } });
});

it("gives a date in an output as its text", async () => {
  const skill = define({ output: z.object({ at: z.date() }), execute: () => ({ at: new Date(0), stray: 1 }) });
  expect((await skill.run({})).output).toEqual({ at: "1970-01-01T00:00:00.000Z" });
});

it("ends a refinement that hangs, on cancellation or by itself", async () => {
  const refine = vi.fn(() => new Promise(() => {}));
  const skill = define({ inputs: z.object({}).refine(refine) });
  const [stop, clock] = [new AbortController(), fakeClock()];
  const endings = [skill.run({}, { signal: stop.signal }), skill.run({}, { clock })].map(failure);
  await expect.poll(() => refine).toHaveBeenCalled();
  stop.abort();
  await clock.advance(5000);
  expect((await Promise.all(endings)).map(({ code }) => code)).toEqual(["cancelled", "timeout"]);
});

it("keeps a secret that the library quotes out of the error", async () => {
  const inputs = toStandardJsonSchema(v.object({ password: v.pipe(v.string(), v.regex(/\d/)) }));
  expect((await failure(define({ inputs }).run({ password: "hunter" }))).message).toMatch(/^(?!.*hunter).*password is/);
});

it.each([
  [{ inputs: v.object({}) }, /inputs \(valibot\) gives no JSON Schema.*toStandardJsonSchema/],
  [{ output: mini.object({}) }, /output \(zod\) gives no JSON Schema.*zod\/mini/],
  [{ inputs: z.object({ at: z.date() }) }, /Date cannot be represented.*as text/],
  [{ inputs: z.string() }, /inputs.type is "string", but must be "object"/],
  [{ inputs: { tea: z.string() } }, /inputs.tea is a library's schema.*z.object/],
  [{ parameters: z.object({}) }, /parameters is a library's schema.*inputs: z.object/],
])("explains a schema that it cannot use (%#)", (fields, message) => {
  expect(() => define(fields)).toThrow(message);
});
