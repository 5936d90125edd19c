import { renameSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { createRuntime } from "@skills/core";
import { failCases } from "@skills/core/testing";
import skill from "@skills/file-search";
import { createFiles } from "@skills/files";
import { describe, expect, test, vi } from "vitest";
import { docx, failure, pdf, rootWith, settle, writeFiles, xlsx } from "../../../packages/files/test-support/index.js";

function open(documents: Record<string, string | Buffer>) {
  const root = rootWith(documents);
  const tools = { files: createFiles({ roots: [root] }) };
  const run = (query: string, rest = {}) => skill.run({ query, ...rest }, { tools });
  const names = async (query: string, rest = {}) => (await run(query, rest)).output.results.map(({ name }) => name);
  return { root, tools, run, names };
}
const numbered = (count: number, ending: string) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.${ending}`, "tea"]));

test("with no set-up, it returns each file's place, size, time and passage, and no hidden file", async () => {
  const root = rootWith({
    "a/plan.md": "First line.\nBuy ＧＲＥＥＮ Tea now.",
    ".env": "green tea",
    ".x.md": "green tea",
  });
  vi.stubEnv("AGENT_SKILLS_FILE_ROOTS", root);
  const path = join(root, "a/plan.md");
  const { size, mtime } = statSync(path);
  const result = { name: "plan.md", folder: join(root, "a"), path, size, modified: mtime.toISOString() };
  const { output, degraded } = await skill.run({ query: "green tea" });
  expect(output).toEqual({ results: [{ ...result, passage: "Buy ＧＲＥＥＮ Tea now." }], more: false, unreadable: [] });
  expect(degraded).toEqual([]);
});

test("searches all five types, or one type, folder or file", async () => {
  const { names } = open({
    "a.pdf": pdf("oolong"),
    "b.docx": docx(["oolong"]),
    "in/c.xlsx": xlsx({ Teas: [["oolong"]] }),
    "in/d.MD": "oolong",
    "e.txt": "oolong",
  });
  expect(await names("oolong", { folder: "" })).toHaveLength(5);
  expect(await names("oolong", { file_type: "md" })).toEqual(["d.MD"]);
  expect((await names("oolong", { folder: "in" })).toSorted()).toEqual(["c.xlsx", "d.MD"]);
  expect(await names("oolong", { folder: "b.docx" })).toEqual(["b.docx"]);
  expect((await failure(names("oolong", { folder: ".." }))).code).toBe("permission_denied");
});

test("finds part of a word beside the whole word, unless it is very short, and a file by its absolute path", async () => {
  const { root, names } = open({ "a.md": "The report on a cat.", "annualreport.md": "By category.", "c.md": "Other." });
  expect(await names("report")).toEqual(["a.md", "annualreport.md"]);
  expect(await names("cat")).toEqual(["a.md"]);
  expect(await names("categ*")).toEqual(["annualreport.md"]);
  expect(await names(join(root, "c.md"))).toContain("c.md");
});

test("says why a named file of another type was not searched", async () => {
  const { output } = await open({ "a.csv": "tea" }).run("tea", { folder: "a.csv" });
  expect(output.unreadable).toEqual([
    { path: expect.stringContaining("a.csv"), reason: expect.stringContaining("Only") },
  ]);
});

test("later searches see edits, new names and unreadable files, whatever the earlier ones ruled out", async () => {
  const { root, run, names } = open({ "a.md": "sencha", "b.md": "oolong", "c.pdf": "junk" });
  await settle();
  for (const _ of [1, 2]) expect([await names("sencha"), await names("matcha")]).toEqual([["a.md"], []]);
  expect((await run("matcha")).output.unreadable).toHaveLength(1);
  writeFiles(root, { "a.md": "matcha" });
  renameSync(join(root, "b.md"), join(root, "matcha.md"));
  for (const _ of [1, 2]) {
    expect([await names("sencha"), await names("matcha")]).toEqual([[], ["matcha.md", "a.md"]]);
    await settle();
  }
});

test("a caller's search does not match a folder that lies above its own root", async () => {
  const root = rootWith({ "merger/team/a.md": "tea" });
  await settle();
  const files = createFiles({ roots: (caller) => [caller === "ann" ? root : join(root, "merger/team")] });
  const count = async (caller: string) =>
    (await skill.run({ query: "merger" }, { caller, tools: { files } })).output.results.length;
  expect([await count("bo"), await count("ann"), await count("bo")]).toEqual([0, 1, 0]);
});

describe("ranking", () => {
  test("the phrase, then all the words, then a good part of them, and no more", async () => {
    const { names } = open({
      "phrase.md": `${"Other matters. ".repeat(200)}The spring tea\nharvest began.`,
      "harvest.md": "Teas were harvested in spring. Tea, tea and spring.",
      "part.md": "The harvest of tea is late.",
      "scattered.md": `Tea. ${"Other matters. ".repeat(200)}Harvest.`,
      "junk.md": "A spring in the mattress.",
    });
    expect(await names("spring tea harvest")).toEqual(["phrase.md", "harvest.md", "part.md"]);
    expect((await names('"harvest of tea" spring')).toSorted()).toEqual(["part.md"]);
    expect(await names("quantum tea recipes")).toEqual([]);
  });

  test("a name counts for more than a folder, and the root's own name for nothing", async () => {
    const { root, names } = open({ "TravelBudget.md": "1", "travel/budget-2026/a.md": "2", "b.md": "3" });
    expect(await names("travel budget")).toEqual(["TravelBudget.md", "a.md"]);
    expect(await names("travelbudget.md")).toEqual(["TravelBudget.md"]);
    expect(await names(root.slice(-13))).toEqual([]);
  });

  const OFFICE = {
    "standup.md": "Project X: the login page shipped.",
    "retro.md": "Project X: the login page slipped.",
    "y.md": "Notes from last week on project Y.\n- [x] done",
    "xylophone.md": "Project Xylophone notes",
    "apollo.md": "Apollo has a new owner.",
    "甲.docx": docx(["X项目会议纪要：上线推迟。"]),
    "乙.md": "项目Y 会议纪要",
    "丙.md": "差旅费用的报销需要经理审批，流程见附件。",
  };
  test.each([
    ["last week's notes on project X", ["retro.md", "standup.md"]],
    ["Where are my files about project Apollo?", ["apollo.md"]],
    ["notes on project Zeus", []],
    ["last week's notes", ["xylophone.md", "y.md"]],
    ["项目X 会议纪要", ["甲.docx"]],
    ["帮我找一下上周项目X的会议纪要", ["甲.docx"]],
    ["关于报销流程的文件在哪里？", ["丙.md"]],
    ["量子计算的会议", []],
  ])("%s", async (query, expected) => {
    expect((await open(OFFICE).names(query)).toSorted()).toEqual(expected);
  });

  test("recent files lead when the query asks for them", async () => {
    const { root, names } = open({ "old.md": "Launch, launch and launch.", "new.md": "One launch." });
    utimesSync(join(root, "old.md"), 1e9, 1e9);
    expect(await names("launch")).toEqual(["old.md", "new.md"]);
    expect(await names("latest launch")).toEqual(["new.md", "old.md"]);
  });

  test("part of a word is found only when no whole word is", async () => {
    const { names } = open({ "a.md": "The cat", "b.md": "A category" });
    expect(await names("cat")).toEqual(["a.md"]);
    expect(await names("categ")).toEqual(["b.md"]);
  });
});

test.each([
  ["CAFÉ", "cafe\u0301"],
  ["cafe", "Café"],
  ["ｇｈｑ", "（GHQ）"],
  ["STRASSE", "Straße"],
  ["office", "oﬃce"],
  ["ｶﾞｲﾄﾞ", "ガイド"],
  ["长期方案", "⻓期⽅案"],
  ["policies", "our policy"],
  ["C++", "in C++20"],
  ["(a+b)*", "so (a+b)* is"],
  ["€", "5 €"],
  ["to be or not to be", "To be, or not to be"],
  ["INV-2026/07", "see inv-2026/07."],
])("%s finds %s, and the passage is as written", async (query, text) => {
  const { output } = await open({ "1.txt": text, "2.txt": "Plan C is other." }).run(query);
  expect(output.results.map(({ passage }) => passage)).toEqual([text]);
});

test("white space inside Chinese in a PDF does not matter", async () => {
  const { run } = open({ "a.pdf": pdf("第 三 季 度 的 预\n算已批准") });
  expect((await run("季度的预算")).output.results[0]?.passage).toMatch(/预\n算/);
});

test("it says when there were more than 20, and sees a new file", async () => {
  const { root, run } = open(numbered(20, "md"));
  expect((await run("tea")).output.more).toBe(false);
  writeFiles(root, { "new.md": "tea" });
  expect((await run("tea")).output).toMatchObject({ more: true, results: { length: 20 } });
});

test("an unreadable file is reported and found by name, and the rest are searched", async () => {
  const { root, run } = open({ "tea.pdf": "broken", "b.md": "tea" });
  expect((await run("tea")).output).toMatchObject({
    results: [{ name: "tea.pdf", passage: "" }, { name: "b.md" }],
    unreadable: [{ path: join(root, "tea.pdf"), reason: expect.stringContaining("damaged") }],
  });
  const { output, degraded } = await open(numbered(21, "pdf")).run("tea");
  expect([output.unreadable.length, degraded[0]?.reason]).toEqual([20, expect.stringContaining("21 files")]);
});

test("when the time to read has run out, names still match and the result is degraded", async () => {
  const { tools } = open({ "tea.md": "a", "b.md": "tea" });
  const run = (seconds: unknown) =>
    createRuntime({ skills: [skill], tools, config: { file_search: { read_seconds: seconds } } }).run(skill.name, {
      query: "tea",
    });
  expect(await run(0)).toMatchObject({
    output: { results: [{ name: "tea.md" }] },
    degraded: [{ fallback: "names_only" }],
  });
  expect((await failure(run("soon"))).message).toContain("read_seconds");
});

test("a mistyped setting is refused", async () => {
  const runtime = createRuntime({ skills: [skill], tools: open({}).tools, config: { file_search: { read_secs: 5 } } });
  expect(await failure(runtime.run(skill.name, { query: "tea" }))).toMatchObject({
    code: "invalid_settings",
    message: expect.stringContaining("read_secs"),
  });
});

test("a blank query is refused", async () => {
  expect((await failure(open({}).run(" \u200b"))).code).toBe("invalid_input");
});

describe("standard fail cases", () => {
  const tools = { files: createFiles({ roots: [import.meta.dirname], diskCache: false }) };
  test.each(failCases(skill, { input: { query: "passage", folder: "." }, tools }))("$name", async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  });
});
