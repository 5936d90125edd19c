import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readLog, recommend, Requests } from "../index.js";

const skills = [
  { name: "get_weather", description: "Gives the weather forecast.", examples: ["查天气预报"] },
  { name: "convert_money", description: "Converts dollars by the exchange rate. Do not use to book a flight." },
];
const PLACES = ["Oslo", "Lima", "Cairo", "Perth", "Quito", "Turin"];
const LOG = [
  ...PLACES.map((place) => `weather forecast for ${place}`),
  ...PLACES.slice(2).map((place) => `book a flight to ${place}`),
  "北京的天气预报",
  "查一下上海天气预报",
  "帮我订一份外卖",
  "现在订一份外卖吧",
  "convert 5 dollars",
  "convert 7 dollars please",
  "zzz",
];

async function read(bytes: string | Buffer, { size = 1000, encoding = "utf-8" } = {}) {
  const [whole, requests] = [Buffer.from(bytes), new Requests()];
  const chunks = Array.from({ length: Math.ceil(whole.length / size) }, (_, at) =>
    whole.subarray(at * size, (at + 1) * size),
  );
  const warnings = await readLog(requests, Readable.from(chunks), { name: "log", encoding });
  return { requests: [...requests], warnings };
}
const lines = (...records: unknown[]): string => records.map((record) => JSON.stringify(record)).join("\n");

it("clusters English and Chinese by intent, in any order, and lists what no skill covers", async () => {
  const result = await recommend((await read(LOG.join("\n"))).requests, skills);
  expect(result.clusters.slice(0, 2)).toMatchObject([
    { size: 8, skills: ["get_weather"], label: expect.stringContaining("weather") },
    { size: 4, skills: [], label: expect.stringContaining("flight") },
  ]);
  expect([result.clusters.length, result.uncovered.length, result.unclustered]).toEqual([4, 2, 1]);
  expect(await recommend((await read(LOG.toReversed().join("\n"))).requests, skills)).toEqual(result);
});

it("parts intents that share most of their words, where the catalogue tells them apart", async () => {
  const verbs = ["cancel", "track"];
  const catalogue = verbs.map((verb) => ({ name: `${verb}_order`, description: `Use to ${verb} an order.` }));
  const log = verbs.flatMap((verb) =>
    ["lamp", "desk", "sofa"].map((item) => ({ text: `${verb} my ${item} order`, count: 1 })),
  );
  const { clusters } = await recommend(log, catalogue);
  expect(clusters.map(({ size, skills }) => `${size} ${skills}`).sort()).toEqual(["3 cancel_order", "3 track_order"]);
});

it("places the requests beyond its sample", async () => {
  const many = Array.from({ length: 3000 }, (_, at) => ({
    text: `${at % 3 ? "weather on day" : "book flight"} ${at}`,
    count: 1,
  }));
  expect((await recommend(many, skills)).clusters.map(({ size }) => size)).toEqual([2000, 1000]);
});

it("joins wordings that only an embedder finds alike", async () => {
  const { requests } = await read("hail a cab\n叫出租车\nbake bread\n烤面包");
  const embed = async (texts: readonly string[]) => texts.map((text) => (/cab|车/.test(text) ? [1, 0] : [0, 1]));
  expect((await recommend(requests, [])).clusters).toEqual([]);
  expect((await recommend(requests, [], { embedder: { name: "two", embed } })).clusters).toHaveLength(2);
});

it("reads turns, parts and tool calls, and counts a repeated history once", async () => {
  const asked = [
    { role: "system", content: "Be kind." },
    { role: "user", content: [{ type: "text", text: "Umbrella?" }, { type: "image_url" }] },
  ];
  const called = [...asked, { role: "assistant", tool_calls: [{ function: { name: "get_weather" } }] }];
  const later = [...called, { role: "user", content: "thanks" }, { role: "user", content: "Now convert ten dollars" }];
  const { requests, warnings } = await read(
    `${lines({ messages: asked }, { body: { messages: called } }, later)}\n{"mess`,
  );
  expect(requests).toEqual([
    { text: "Umbrella?", count: 1, calls: new Map([["get_weather", 1]]) },
    { text: "Now convert ten dollars", count: 1 },
  ]);
  expect(warnings).toEqual([expect.stringContaining("log:4")]);
  expect((await recommend(requests, skills, { minSize: 1 })).uncovered).toEqual([]);
});

it("reads the same whatever the encoding, line ends and chunks", async () => {
  const clean = await read(LOG.join("\n"));
  const forms = [
    fc.constantFrom("\n", "\r\n", "\r"),
    fc.constantFrom("utf8" as const, "utf16le" as const),
    fc.integer({ min: 3, max: 40 }),
  ] as const;
  const same = fc.asyncProperty(...forms, async (end, encoding, size) => {
    expect(await read(Buffer.from(`\ufeff${LOG.join(end)}`, encoding), { size })).toEqual(clean);
  });
  await fc.assert(same, { seed: 1, numRuns: 30 });
});

it("names the cause when it cannot read a log", async () => {
  const gbk = Buffer.from("ccecc6f80a", "hex");
  await expect(read(gbk)).rejects.toThrow("--encoding gbk");
  expect((await read(gbk, { encoding: "gbk" })).requests).toEqual([{ text: "天气", count: 1 }]);
  await expect(read('[\n  {"role": "user"}\n]')).rejects.toThrow("one record a line");
  await expect(read(lines({ other: 1 }))).rejects.toThrow("no line holds a request");
});

it.each([
  ["a code fence", "```json\n", "\n```"],
  ["a comment", "// exported on Monday\n", ""],
  ["a title", "# Requests\n", ""],
])("reads JSON Lines under %s as JSON", async (_name, before, after) => {
  const log = lines({ request: "weather in Oslo" }, { request: "订一张机票" });
  const plain = await read(log);
  expect(plain.requests).toHaveLength(2);
  expect(await read(before + log + after)).toEqual(plain);
});
