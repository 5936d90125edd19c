import { statSync } from "node:fs";
import { join } from "node:path";
import { createFiles, type FilesOptions } from "@skills/files";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { docx, failure, pdf, rootWith, xlsx } from "../test-support/index.js";

const read = (name: string, content: string | Buffer, options: FilesOptions = {}) =>
  createFiles({ roots: [rootWith({ [name]: content })], ...options }).read(name);

test("a document has its path, name, size and time", async () => {
  const root = rootWith({ "a/Plan.MD": "春茶" });
  const path = join(root, "a/Plan.MD");
  const modified = statSync(path).mtime.toISOString();
  expect(await createFiles({ roots: [root] }).read("a/Plan.MD")).toEqual({
    path,
    name: "Plan.MD",
    size: 6,
    modified,
    text: "春茶",
  });
});

test("a PDF gives every page, in English and Chinese", async () => {
  const { text } = await read("a.PDF", pdf("The first pick-\ning came late.", "春茶上市"));
  expect(text).toBe("The first picking came late.\n\n春茶上市");
});

test("a docx keeps its line breaks, and gives its headers and comments", async () => {
  const { text } = await read(
    "a.docx",
    docx(["Green\ntea", "绿茶"], { header1: "R&D", header2: "R&D", comments: "Why?" }),
  );
  expect(text).toBe("Green\ntea\n绿茶\n\nR&D\n\nWhy?");
});

test("an xlsx gives every sheet, with numbers, dates and times", async () => {
  const book = xlsx({ 预算: [["Tea", 12.5, { days: 46_023 }], []], Hours: [[{ days: 46_023.5 }, { days: 0.75 }]] });
  expect((await read("a.xlsx", book)).text).toBe("预算\nTea\t12.5\t2026-01-01\n\nHours\n2026-01-01 12:00:00\t18:00:00");
});

test("a chart sheet does not hide the other sheets", async () => {
  expect((await read("a.xlsx", xlsx({ Chart1: [], Sales: [["Tea"]] }))).text).toBe("Chart1\n\nSales\nTea");
});

describe("text as people save it", () => {
  const mixed = "Project X\n会议纪要";
  test.each([
    ["utf8", mixed, true],
    ["utf16le", mixed, true],
    ["utf16be", mixed, true],
    ["utf16le", "会议", true],
    ["gbk", mixed, false],
    ["gbk", "你好", false],
    ["gbk", "The weekly report is due on Friday, and the owner is 王伟.", false],
    ["gbk", "這是我們上週的會議記錄，請大家在星期五以前確認內容，並且回覆給專案經理。", false],
    ["big5", "這是我們上週的會議記錄，請大家在星期五以前確認內容，並且回覆給專案經理。", false],
    ["windows-1252", "The café’s résumé costs €5.", false],
    ["windows-1252", "Müller", false],
    ["windows-1252", "Send the invoice to José in Malmö before the end of the week.", false],
  ])("%s: %j", async (encoding, text, addBOM) => {
    const bytes = iconv.encode(text.replaceAll("\n", "\r\n"), encoding, { addBOM });
    expect((await read("A.TXT", bytes)).text).toBe(text);
  });

  test("a stray NUL is dropped", async () => {
    expect((await read("a.txt", "Order the spring\0 tea.")).text).toBe("Order the spring tea.");
  });

  test("UTF-8 that was cut inside a character", async () => {
    const bytes = Buffer.from("本周完成了项目的全部测试。").subarray(0, -1);
    expect((await read("a.txt", bytes)).text).toContain("本周完成了项目的全部测试");
  });
});

test.each([
  ["a.pdf", "not a PDF", {}, "damaged"],
  ["a.pdf", "", {}, "damaged"],
  ["a.pdf", pdf(""), {}, "OCR"],
  ["a.docx", docx(["tea"]).subarray(0, 200), {}, "damaged"],
  ["a.xlsx", docx(["tea"]), {}, "not a xlsx"],
  ["a.xlsx", Buffer.from("d0cf11e0a1b11ae1", "hex"), {}, "password"],
  ["a.txt", Buffer.from("tea", "utf16le"), {}, "byte-order mark"],
  ["a.txt", "green tea", { maxBytes: 8 }, "maxBytes"],
  ["a.docx", docx(["tea ".repeat(5000)]), { maxBytes: 5000 }, "characters of text"],
  ["a.pdf", pdf("1", "2", "3"), { maxPages: 2 }, "maxPages"],
  ["a.docx", docx(["tea ".repeat(5000)]), { maxUnzippedBytes: 5000 }, "maxUnzippedBytes"],
  ["a.xlsx", xlsx({ A: [["tea ".repeat(5000)]] }), { maxUnzippedBytes: 5000 }, "maxUnzippedBytes"],
])("case %#: %s is refused by name, with the cause", async (name, content, options, cause) => {
  expect((await failure(read(name, content, options))).message).toMatch(new RegExp(`^${name}: .*${cause}`));
});

test("a file that takes too long is given up, and the next is read", async () => {
  const long = docx(Array(20_000).fill("tea"));
  expect((await failure(read("a.docx", long, { timeout: 1 }))).code).toBe("timeout");
  expect((await read("a.docx", docx(["tea"]))).text).toBe("tea");
});

test("a scan stops when its call is cancelled", async () => {
  const root = rootWith(Object.fromEntries(Array.from({ length: 50 }, (_, at) => [`${at}.md`, "tea"])));
  const call = new AbortController();
  const files = await createFiles({ roots: [root] }).create({
    skill: "a",
    caller: undefined,
    signal: call.signal,
    defer() {},
  });
  expect((await failure(files.scan({}, () => call.abort()))).code).toBe("cancelled");
});
