import fc from "fast-check";
import { expect, it } from "vitest";
import { createShortlist } from "./shortlist.js";

const shortlist = createShortlist([
  { name: "weather.getForecast", description: "Predicts rain. Do not use for past exchange rates." },
  {
    name: "fx",
    description: "查询今天的汇率。不要用于天气。",
    inputs: { properties: { currency: { description: "An exchange code", enum: ["EUR"] } } },
  },
  { name: "mail", description: "Sends mail.", tags: ["smtp"], examples: ["给团队发邮件"] },
]);

it.each([
  ["forecasting", ["weather.getForecast"]],
  ["查一下汇率", ["fx"]],
  ["ｅｕｒ", ["fx"]],
  ["发一封邮件", ["mail"]],
  ["past exchange rates", ["fx"]],
  ["天气", []],
  ["https://example.org/rain", []],
  ["", []],
])("finds for %j", async (request, names) => {
  expect((await shortlist.find(request)).map(({ name }) => name)).toEqual(names);
});

it("gives, for any limit, the start of the whole ranking", async () => {
  const words = fc
    .array(fc.constantFrom("tea", "rain", "mail", "绿茶"), { minLength: 1 })
    .map((list) => list.join(" "));
  await fc.assert(
    fc.asyncProperty(fc.array(words), words, fc.nat(6), async (descriptions, request, limit) => {
      const { rank } = createShortlist(descriptions.map((description, at) => ({ name: `n${at}`, description })));
      const whole = await rank(request, Infinity);
      expect(whole).toEqual(whole.toSorted((a, b) => b.score - a.score));
      expect(await rank(request, limit)).toEqual(whole.slice(0, limit));
    }),
  );
});
