import { once } from "node:events";
import { createServer } from "node:http";
import { failCases, noModel, scriptedModel } from "@skills/core/testing";
import researchNote from "@skills/research-note";
import { afterAll, beforeEach, expect, it, vi } from "vitest";

const TEA = [
  "Green tea keeps its colour because the leaves are heated within hours of picking.",
  "Growers in the hills steam the leaves, while those in the valley roast them in iron pans.",
  "Steamed tea tastes of grass and the sea, and it spoils faster than roasted tea does.",
  "Both kinds of tea should be brewed with water well below the boil, or they turn bitter.",
];
const CHA = [
  "绿茶之所以保持绿色，是因为茶叶采摘后几小时内就经过了高温杀青。",
  "山区的茶农用蒸汽杀青，而河谷一带的茶农则用铁锅翻炒茶叶。",
  "蒸青绿茶带有青草和海苔的香气，但比炒青绿茶更容易变质。",
  "两种绿茶都应当用远低于沸点的水冲泡，否则茶汤会变得苦涩。",
];
const page = (title, paragraphs) =>
  `<title>${title}</title><nav><a href="/">Subscribe</a></nav><article><p>${paragraphs.join("<p>")}</article>`;
const PAGES = {
  "/tea": page("Why green tea stays green", TEA),
  "/cha": page("绿茶为什么是绿的", CHA),
  "/long": page("Why green tea stays green", [
    ...TEA,
    ...Array.from(
      { length: 4000 },
      (_, at) => `Harvest ${at} of the tea garden was weighed, dried and written into the ledger.`,
    ),
  ]),
};
const SUMMARY = JSON.stringify({
  summary: "Green tea stays green because its leaves are heated soon after picking.",
  key_points: TEA.slice(1),
  questions: ["Why does steamed tea spoil faster?", "How hot should the water be?", "Which kind keeps longest?"],
});

const server = createServer(({ url }, response) =>
  response.writeHead(PAGES[url] ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(PAGES[url]),
);
await once(server.listen(0, "127.0.0.1"), "listening");
const host = `127.0.0.1:${server.address().port}`;
beforeEach(() => void vi.stubEnv("AGENT_SKILLS_ALLOW_HOSTS", host));
afterAll(() => void server.close());

const note = (path, model) => researchNote.run({ url: `http://${host}${path}` }, { tools: { model } });
const fallbacks = ({ degraded }) => degraded.map(({ skill, fallback }) => `${skill} ${fallback}`);
const offline = () => new Error("The small model is down.");

it.each([
  ["/tea", "# Why green tea stays green", TEA],
  ["/cha", "# 绿茶为什么是绿的", CHA],
])("makes a note of %s from its own sentences when there is no model", async (path, heading, sentences) => {
  const result = await note(path, noModel());
  for (const part of [heading, `http://${host}${path}`, ...sentences]) expect(result.output).toContain(part);
  expect(result.output).not.toContain("Subscribe");
  expect(fallbacks(result)).toEqual(["summarize_content source:extractive"]);
});

it("uses the main model for the summary, and keeps the note when the small model's polish fails", async () => {
  const model = scriptedModel([SUMMARY, offline()]);
  const result = await note("/tea", model);
  expect(result.output).toContain("How hot should the water be?");
  expect(model.requests.map(({ small }) => Boolean(small))).toEqual([false, true]);
  expect(fallbacks(result)).toEqual(["build_research_note source:unpolished"]);
});

it("stops at a dead URL, before any model call", async () => {
  const model = scriptedModel([]);
  await expect(note("/gone", model)).rejects.toMatchObject({
    code: "not_found",
    skill: "web_fetch_article",
    message: expect.stringContaining("404"),
  });
  model.assertDone();
});

it("sends the model only a part of a very long article, and says so in the note", async () => {
  const model = scriptedModel([SUMMARY, offline()]);
  const { output } = await note("/long", model);
  const prompt = model.requests[0].messages[0].content;
  expect([prompt.length < 15_000, prompt.includes(TEA[0])]).toEqual([true, true]);
  expect(output).toMatch(/only/i);
  expect((await note("/tea", scriptedModel([SUMMARY, offline()]))).output).not.toMatch(/only/i);
});

it("falls back to the page's own sentences when the model's JSON cannot be read twice", async () => {
  const model = scriptedModel(['{"summary": "Green', "Sorry!", offline()]);
  const result = await note("/tea", model);
  expect(result.output).toContain(TEA[0]);
  expect(result.degraded[0]).toMatchObject({
    fallback: "source:extractive",
    reason: expect.stringContaining("no complete JSON"),
  });
  model.assertDone();
});

const http = {
  request: async (url) => ({ url, status: 200, headers: {}, mediaType: "text/html", body: Buffer.from(PAGES["/tea"]) }),
};
it.each(failCases(researchNote, { input: { url: "https://example.org/tea" }, tools: { http } }))(
  "survives $name",
  async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  },
);
