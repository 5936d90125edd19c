import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { SkillError } from "@skills/core";
import { failCases, noModel, scriptedModel } from "@skills/core/testing";
import { createFiles } from "@skills/files";
import skill from "@skills/weekly-report";
import MarkdownIt from "markdown-it";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const INPUT = { topic: "Apollo", week: "2026-W52" };
const ITEMS = [
  "Ann shipped the export to 12 customers.",
  "Risk: the contract is not signed.",
  "Next week: load tests.",
];
const IN_WEEK = new Date("2026-12-23T12:00:00Z");

/** Real files. Each was last changed in the week, unless it is given as `[text, time]`. */
function filesWith(files) {
  const root = mkdtempSync(join(tmpdir(), "weekly-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, given] of Object.entries(files)) {
    const [text, time = IN_WEEK] = [given].flat();
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    utimesSync(path, new Date(time), new Date(time));
  }
  return createFiles({ roots: [root], diskCache: false });
}

function write(input, { files = {}, model = noModel(), time_zone = "UTC", config = {} } = {}) {
  const tools = { model, files: filesWith(files) };
  return skill.run({ ...INPUT, ...input }, { tools, config: { weekly_report: { time_zone }, ...config } });
}
const claimsIn = ({ output }) => output.match(/(?<=^- ).* (?:\[\d+\])+$/gm);
const draft = (sections) => JSON.stringify({ highlights: [], progress: [], risks: [], next_week: [], ...sections });

describe("with no model", () => {
  it("gives a digest, and says so", async () => {
    const items = [...ITEMS, { text: "Kick-off held.", date: "2026-11-02" }];
    expect(await write({ items })).toMatchObject({
      degraded: [{ fallback: "digest" }],
      output: `# Weekly report: Apollo (2026-W52)

2026-12-21 to 2026-12-27 (UTC)

*This is a digest of the sources' own words, sorted by their headings and keywords.*

*Sources left out because they have nothing dated in this week: 1.*

## Contents

- [Highlights](#highlights)
- [Progress](#progress)
- [Risks](#risks)
- [Next week](#next-week)
- [Sources](#sources)

## Highlights

- Ann shipped the export to 12 customers. [1]

## Progress

Nothing in the sources was placed here.

## Risks

- Risk: the contract is not signed. [2]

## Next week

- Next week: load tests. [3]

## Sources

1. Given item 1 (undated)
2. Given item 2 (undated)
3. Given item 3 (undated)
`,
    });
  });

  it("writes Chinese for Chinese notes", async () => {
    const { output } = await write({ items: ["支付接口已上线", "测试环境延期"] });
    expect(output).toMatch(
      /^# Apollo 周报.*## 目录.*## 亮点\n\n- 支付接口已上线 \[1\].*## 风险\n\n- 测试环境延期 \[2\]/s,
    );
  });

  it("keeps every given item, whatever it would be in a file", async () => {
    const items = ["# of users doubled", "Author: field added", "42%", "15 Jan is the new date"];
    vi.useFakeTimers({ now: IN_WEEK, toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    expect(claimsIn(await write({ items }))).toEqual(
      items.map((item, at) => `${item.replace("#", "\\#")} [${at + 1}]`),
    );
  });

  it("marks an undated item that tells of an earlier day, and makes no highlight of it", async () => {
    const items = ["Shipped v1 on 2026-03-02", "Shipped v2 on Dec 22", "Up since Nov 3", "Beta is set for Feb 9"];
    expect(claimsIn(await write({ items }))).toEqual([
      "Shipped v2 on Dec 22 [2]",
      "Shipped v1 on 2026-03-02 (dated before this week) [1]",
      "Up since Nov 3 [3]",
      "Beta is set for Feb 9 [4]",
    ]);
  });

  it("keeps the heading that gives a line its meaning", async () => {
    const text =
      "# Apollo tracker\n## Cancelled\n- Shipped in Peru\n## 未完成\n- 支付上线\n## Discussion\n- Tests pass";
    const { output } = await write({}, { files: { "a.md": text } });
    expect(output).toContain(
      "## Progress\n\n- Cancelled: Shipped in Peru [1]\n- 未完成：支付上线 [1]\n- Tests pass [1]",
    );
  });

  it.each([
    ["No blockers on mobile.", "Progress"],
    ["The delay was resolved.", "Progress"],
    ["目前无重大风险", "Progress"],
    ["The delay has not been resolved.", "Risks"],
    ["No blockers, but the audit slipped.", "Risks"],
  ])("puts %s under %s", async (item, section) => {
    expect((await write({ items: [item], language: "en" })).output).toContain(`## ${section}\n\n- ${item}`);
  });

  it("keeps a source's markup as text, and its links' keys out", async () => {
    const text = "x <img src=a> ![b]( *c* _d_ &amp; [2] {{ title }} https://e.example/?access_token=s3cret #";
    const { output } = await write({ topic: text, items: [{ text, title: text, link: "javascript:alert(1)" }] });
    const html = new MarkdownIt({ html: true, linkify: true }).render(output);
    expect(html.split("x &lt;img src=a&gt; ![b]( *c* _d_ &amp;amp; [2] {{ title }}")).toHaveLength(4);
    expect(html).not.toMatch(/s3cret|<img|href="[^#]/);
  });
});

describe("local files", () => {
  it("are dated by their text, then their name, then their last change", async () => {
    const old = "2026-01-05";
    const result = await write(
      {},
      {
        files: {
          "2026-11-02.md": ["Date: 2026-12-22\n\nApollo by text", old],
          "2026-12-24.txt": ["Apollo by name", old],
          "plain.md": "Apollo by change",
          "2026-12-25.md": "Date: 2026-11-02\n\nApollo old by text",
          "2026-11-03.md": "Apollo old by name",
          "stale.md": ["Apollo old by change", old],
        },
      },
    );
    expect(claimsIn(result)).toEqual(["Apollo by text [1]", "Apollo by change [2]", "Apollo by name [3]"]);
    expect(result.output).toContain("2. plain.md (2026-12-23, dated by its last change)");
    expect(result.output).not.toContain(tmpdir());
  });

  it.each(["2026/12/22.md", "2026-W52/a.md", "2025-01-01/b/12月22日.md"])("are dated by the path %s", async (path) => {
    const files = { [path]: ["Apollo got docs", "2027-02-01"] };
    expect(claimsIn(await write({}, { files }))).toEqual(["Apollo got docs [1]"]);
  });

  it("give only the week's part of a running log, and only the topic's", async () => {
    const log =
      "Apollo costs 40k.\n## Dec 20\n- Apollo was designed\n## Dec 21\n### Apollo\n- Tests pass\n### Zeus\n- Salary talk\n" +
      "## Dec 27\n- Apollo got docs\n- Zeus got none\n## Dec 28\n- Apollo rests";
    const result = await write({ topic: "the Apollo project" }, { files: { "log.md": log } });
    expect(claimsIn(result)).toEqual(["Tests pass [1]", "Apollo got docs [1]"]);
  });

  it("give nothing of another matter, in a heading or on the same line", async () => {
    const log = "# Diary\n## Bo's pay\n- Apollo is late\n## Today\nApollo: docs done. Zeus: Bo is leaving.";
    expect(claimsIn(await write({}, { files: { "log.md": log } }))).toEqual([
      "Apollo is late [1]",
      "Apollo: docs done. [1]",
    ]);
  });

  it("give a person's part of a stand-up, if their heading names the topic", async () => {
    const log = "## Dec 22\n**Ann** (Apollo)\nMerged the importer.\n\n**Bo** (Zeus)\nWrote tests.";
    expect(claimsIn(await write({}, { files: { "log.md": log } }))).toEqual(["Ann (Apollo): Merged the importer. [1]"]);
  });

  it("give a log's standing risks in the week of its last entry only", async () => {
    const files = { "apollo.md": "## Risks\n- No vendor\n## Log\n### Dec 22\n- Got docs\n### Dec 15\n- Got tests" };
    expect(claimsIn(await write({}, { files }))).toEqual(["Got docs [1]", "No vendor [1]"]);
    expect(claimsIn(await write({ week: "2026-W51" }, { files }))).toEqual(["Got tests [1]"]);
  });

  it("are on the topic of any folder above them", async () => {
    expect(claimsIn(await write({}, { files: { "apollo/a/b/c/d.md": "Tests pass" } }))).toEqual(["Tests pass [1]"]);
  });

  it("are dated by a short name only if they were saved soon after", async () => {
    const files = {
      "apollo week 52.md": ["By week", "2026-12-28T09:00Z"],
      "apollo 12-22.md": ["By day", "2026-12-30"],
      "apollo week 3.md": "By change",
      "apollo w51.md": "Too early",
    };
    expect(claimsIn(await write({}, { files }))).toEqual(["By week [1]", "By day [2]", "By change [3]"]);
  });

  it("are found among more than one search returns", async () => {
    const old = Array.from({ length: 30 }, (_, at) => [`apollo-2026-10-${at + 1}.md`, "Apollo, Apollo and Apollo"]);
    const files = { ...Object.fromEntries(old), "diary.md": `${"Other things.\n".repeat(200)}Apollo got docs` };
    expect(claimsIn(await write({}, { files }))).toEqual(["Apollo got docs [1]"]);
  });

  it("do not include an earlier report", async () => {
    const files = { "report.md": (await write({ items: ITEMS })).output, "a.md": "Apollo got docs" };
    expect(claimsIn(await write({}, { files }))).toEqual(["Apollo got docs [1]"]);
  });

  it("are read whole if they are named, and one that fails is owned up to", async () => {
    const files = { "a.md": "Tests pass", "b.md": "Apollo was not asked for", ".env": "KEY=1" };
    const result = await write({ files: ["a.md", "a.md", ".env"] }, { files });
    expect(claimsIn(result)).toEqual(["Tests pass [1]"]);
    expect(result.output).toContain("could not be read: 1.");
    expect(result.degraded).toContainEqual(expect.objectContaining({ fallback: "without_source" }));
    await expect(write({ files: ["gone.md"] })).rejects.toThrow(/gone\.md/);
  });

  it("that are too long are cut, risks last, and the report says so", async () => {
    const text = `${Array.from({ length: 500 }, (_, at) => `- Step ${at}`).join("\n")}\n## Risks\n- The disk is full`;
    const { output, degraded } = await write({}, { files: { "apollo.md": text } });
    expect(output).toMatch(/too long.*The disk is full/s);
    expect(degraded).toContainEqual(expect.objectContaining({ fallback: "some_notes" }));
  });
});

it("reckons the week and its sources in the stated zone", async () => {
  const instant = "2026-12-27T17:00:00Z";
  vi.useFakeTimers({ now: new Date(instant), toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const files = { "a.md": ["Apollo got docs", instant] };
  const time_zone = "Asia/Shanghai";
  expect((await write({ week: undefined }, { files })).output).toMatch(/2026-W52.*got docs/s);
  expect((await write({ week: undefined }, { files, time_zone })).output).toMatch(
    /2026-W53.*Asia\/Shanghai.*got docs/s,
  );
  expect((await write({}, { files, time_zone })).output).not.toContain("got docs");
  await expect(write({}, { time_zone: "Mars" })).rejects.toThrow(/time_zone is "Mars"/);
});

it("says that there are no sources, and asks no model", async () => {
  const model = scriptedModel([]);
  expect(await write({}, { model })).toMatchObject({ output: expect.stringContaining("No sources"), degraded: [] });
  await expect(write({ if_empty: "fail" }, { model })).rejects.toMatchObject({ code: "not_found" });
  model.assertDone();
});

it("searches the web only when asked, and marks or leaves out hits by their dates", async () => {
  const hit = (name, publishedDate?) => ({
    title: name,
    url: `https://${name}.example/`,
    content: `${name} news`,
    publishedDate,
  });
  const results = [hit("fresh", "2026-12-22T00:00:00"), hit("old", "2025-01-01T00:00:00"), hit("any")];
  const serve = vi.fn((_, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify({ results })),
  );
  const server = createServer(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const config = { web_search: { providers: ["searxng"], searxng_url: `http://127.0.0.1:${server.address().port}` } };

  await write({}, { config });
  expect(serve).not.toHaveBeenCalled();
  const result = await write({ search_web: true }, { config, files: { "a.md": "Apollo is private" } });
  expect(claimsIn(result)).toEqual(["fresh news [1]", "any news (undated) [2]"]);
  expect(result.output).toContain("1. fresh (2026-12-22) <https://fresh.example/>");
});

describe("with a scripted model", () => {
  const withDraft = (sections, more = {}) =>
    write({ items: ITEMS, ...more }, { model: scriptedModel([draft(sections)]) });
  const REST = ["Risk: the contract is not signed. [2]", "Next week: load tests. [3]"];

  it("keeps a claim that its note bears out, and adds the risks and plans that were overlooked", async () => {
    const result = await withDraft({ highlights: [{ text: "The export shipped to 12 customers. [7]", notes: [1] }] });
    expect(claimsIn(result)).toEqual(["The export shipped to 12 customers. [1]", ...REST]);
    expect(result.degraded).toEqual([]);
  });

  it("replaces a claim that goes beyond its note, and drops one with no known source", async () => {
    const result = await withDraft({
      highlights: [{ text: "The export shipped to 120 customers.", notes: [1] }],
      progress: [
        { text: "Revenue doubled.", notes: [9] },
        { text: "Revenue tripled.", notes: [] },
        { text: "Next week: load tests", notes: [3] },
      ],
    });
    expect(claimsIn(result)).toEqual([`${ITEMS[0]} [1]`, ...REST]);
    expect(result.degraded).toMatchObject([{ fallback: "own_words", reason: expect.stringContaining(" 4 ") }]);
  });

  it.each(["highlights", "progress", "next_week"])(
    "lists a risk under Risks, though the model put it in %s",
    async (section) => {
      const { output } = await withDraft({ [section]: [{ text: "The contract is not signed.", notes: [2] }] });
      expect(output).toMatch(/## Risks\n\n- .*contract is not signed/);
    },
  );

  it("shows the original beside a translation", async () => {
    const result = await withDraft(
      { highlights: [{ text: "Ann 向 12 家客户交付了导出功能", notes: [1] }] },
      { language: "zh" },
    );
    expect(claimsIn(result)[0]).toBe(`Ann 向 12 家客户交付了导出功能（原文：${ITEMS[0]}） [1]`);
  });

  it.each([
    ["is not JSON", ["Sorry.", "Still sorry."]],
    ["is empty", [draft({})]],
    ["fails", [new SkillError("model_error", "The model is down.")]],
  ])("gives the digest when the reply %s", async (_, replies) => {
    expect(await write({ items: ITEMS }, { model: scriptedModel(replies) })).toMatchObject({
      output: (await write({ items: ITEMS })).output,
      degraded: [{ fallback: "digest" }],
    });
  });
});

it.for([
  ...failCases(skill, { input: { ...INPUT, items: ITEMS, files: ["a.md"] } }),
  ...failCases(skill, { input: INPUT, tools: () => ({ files: filesWith({ "a.md": "Apollo got docs" }) }) }),
])("survives $name", async ({ run }) => {
  await expect(run()).resolves.toBeUndefined();
});
