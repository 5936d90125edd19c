import fc from "fast-check";
import { expect, it } from "vitest";
import { createShortlist } from "./shortlist.js";
import type { Findable } from "./types.js";

const shortlist = createShortlist<Findable>([
  { name: "weather.getForecast", description: "Predicts rain. Do not use for past exchange rates." },
  {
    name: "fx",
    description: "查询汇率。不要用于天气。",
    inputs: { properties: { currency: { description: "An exchange code", enum: ["EUR"] } } },
  },
  { name: "mail", description: "Sends mail.", tags: ["smtp"], examples: ["给团队发邮件"] },
  {
    name: "PDFPrinter",
    description: "Prints.",
    inputs: { properties: { jobs: { items: { anyOf: [{ properties: { finish: { enum: ["stapled"] } } }] } } } },
  },
]);

async function namesFor(request: string, from = shortlist, limit = 10): Promise<string[]> {
  return (await from.find(request, limit)).map(({ name }) => name);
}

it.each([
  ["forecasting", ["weather.getForecast"]],
  ["查一下汇率", ["fx"]],
  ["ｅｕｒ", ["fx"]],
  ["20 yen", ["fx"]],
  ["发一封邮件", ["mail"]],
  ["SMTP", ["mail"]],
  ["pdf", ["PDFPrinter"]],
  ["staple it", ["PDFPrinter"]],
  ["predictability", ["weather.getForecast"]],
  ["past exchange rates", ["fx"]],
  ["天气", []],
  ["https://example.org/rain", []],
  ["constructor __proto__", []],
  ["", []],
])("finds for %j", async (request, names) => {
  expect(await namesFor(request)).toEqual(names);
});

it("counts a word most in a name and least in a parameter", async () => {
  const skills = createShortlist<Findable>([
    { name: "first", description: "Cups", inputs: { properties: { tea: {} } } },
    { name: "second", description: "Tea", inputs: { properties: { cups: {} } } },
    { name: "tea", description: "Cups", inputs: { properties: { cups: {} } } },
  ]);
  expect(await namesFor("tea", skills)).toEqual(["tea", "second", "first"]);
});

it.each([
  ["youtube", "YouTube"],
  ["mysql", "MySQL"],
  ["iphones", "iPhone"],
  ["email", "e-mail"],
  ["cafe", "Café"],
  ["report", "re\u00adport"],
  ["email", "ann@example.org"],
])("takes %j and %j for one word, in a request or a skill", async (one, other) => {
  for (const [request, description] of [
    [one, other],
    [other, one],
  ]) {
    const [match] = await createShortlist([{ name: "x", description: description! }]).rank(request!);
    expect(match?.why.terms.description).toHaveLength(1);
  }
});

it.each([
  [undefined, "Give a list of skills"],
  [[{ name: "a" }, null], '"name" of the skill at index 1'],
  [[{ name: "a", description: 5 }], '"description" of the skill "a"'],
  [[{ name: "a", tags: "tea" }], '"tags" of the skill "a"'],
  [[{ name: "a", examples: [{ request: "tea" }] }], '"examples" of the skill "a"'],
])("says what is wrong with the skills %j", (skills, message) => {
  expect(() => createShortlist(skills as never)).toThrow(message);
});

it("takes empty fields, and a schema that holds itself", async () => {
  const inputs = { properties: {} as Record<string, object> };
  for (const name of ["tea", "milk", "rice", "salt", "oil", "egg"]) inputs.properties[name] = inputs;
  expect(await namesFor("tea", createShortlist([{ name: "a", tags: null, inputs } as never]))).toEqual(["a"]);
});

it("refuses an async filter, which would hide nothing", async () => {
  await expect(shortlist.find("rain", 10, { where: (async () => false) as never })).rejects.toThrow("async");
});

const crowded = createShortlist<Findable>([
  ...Array.from({ length: 30 }, (_, at) => ({
    name: `cheap_flight_search_${at}`,
    description: "Searches cheap direct flights between airports. 搜索便宜的直飞航班机票。",
  })),
  ...Array.from({ length: 300 }, (_, at) => ({ name: `other_${at}`, description: "Keeps a diary. 写日记。" })),
]);

it.each([
  "Search cheap direct flights between airports, then keep a diary",
  "Keep a diary. Search cheap direct flights between airports",
  "Search cheap direct flights between airports, keep a diary",
  "搜索便宜的直飞航班机票，然后写日记",
  "搜索便宜的直飞航班机票，写一下日记",
])("gives each part of %j a skill, however many suit the other", async (request) => {
  const names = await namesFor(request, crowded, 5);
  expect(names).toHaveLength(5);
  expect(names).toEqual(expect.arrayContaining(["cheap_flight_search_0", "other_0"]));
});

it("takes no lead-in or detail for a part", async () => {
  const matches = await shortlist.rank("Mail, predict the rain, with a printer");
  expect(matches.map(({ why }) => why.part)).toEqual([undefined, undefined, undefined]);
});

it("reads both ends of a very long request", async () => {
  const request = `Mail this. ${"Lorem ipsum dolor. ".repeat(50_000)} Will it rain?`;
  expect((await namesFor(request)).toSorted()).toEqual(["mail", "weather.getForecast"]);
  expect(await namesFor("mail".padStart(5000).padEnd(10_000))).toEqual(["mail"]);
});

it("says why, as plain data, even after another request", async () => {
  const matches = await shortlist.rank("Is it raining, and 给团队 mail");
  await shortlist.rank("Mail it, and see if it rains");
  expect(JSON.parse(JSON.stringify(matches))).toMatchObject([
    { coverage: 0.75, why: { part: "给团队 mail", terms: { name: ["mail"], examples: ["给团", "团队"] } } },
    { coverage: 0.25, why: { part: "Is it raining", terms: { description: ["raining"] } } },
  ]);
});

it.each([-1, 1.5, NaN])("refuses the limit %d", async (limit) => {
  await expect(shortlist.find("rain", limit)).rejects.toMatchObject({ code: "invalid_options" });
});

const words = fc.array(fc.constantFrom("tea", "rain", "mail", "绿茶"), { minLength: 1 }).map((list) => list.join(" "));
const shortlistOf = (descriptions: string[]) =>
  createShortlist(descriptions.map((description, at) => ({ name: `n${at}`, description, at })));

it("gives, for a request of one part and any limit, the start of the whole ranking", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(words), words, fc.nat(6), async (descriptions, request, limit) => {
      const { rank } = shortlistOf(descriptions);
      const whole = await rank(request, Infinity);
      expect(whole).toEqual(whole.toSorted((a, b) => b.score - a.score));
      expect(await rank(request, limit)).toEqual(whole.slice(0, limit));
    }),
  );
});

it("fills the list from the skills that are not hidden", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(words), fc.array(words), fc.nat(6), async (descriptions, parts, limit) => {
      const { find } = shortlistOf(descriptions);
      const allowed = (await find(parts.join(". "), Infinity)).filter(({ at }) => at % 2);
      const found = await find(parts.join(". "), limit, { where: ({ at }) => at % 2 === 1 });
      expect(new Set(found).size).toBe(Math.min(limit, allowed.length));
      expect(allowed).toEqual(expect.arrayContaining(found));
    }),
  );
});

it("takes any text, and any JSON as a schema", async () => {
  const keyword = fc.constantFrom("properties", "items", "required", "enum", "description", "anyOf", "$defs");
  const schema = fc.dictionary(keyword, fc.jsonValue());
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), schema, schema, async (text, inputs, output) => {
      const { rank } = createShortlist([{ name: "tea", description: text, inputs, output }]);
      expect((await rank(`tea ${text}`))[0]!.score).toBeGreaterThan(0);
    }),
  );
});
