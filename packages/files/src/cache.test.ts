import { execFile } from "node:child_process";
import { readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createFiles } from "@skills/files";
import { expect, test, vi } from "vitest";
import { docx, failure, pdf, rootWith, settle, textsOf, writeFiles, xlsx } from "../test-support/index.js";
import { isSettled } from "./stamp.js";

const DOCUMENTS = { "a.pdf": pdf("green"), "b.docx": docx(["black"]), "c.xlsx": xlsx({ white: [] }) };
const TEXTS = { "a.pdf": "green", "b.docx": "black", "c.xlsx": "white" };
/** With no time to read, any text has come from a cache. */
const CACHED_ONLY = { readFor: 0 };

const cacheFolder = () => join(process.env.AGENT_SKILLS_HOME!, "files/text");
const entries = () => readdirSync(cacheFolder()).map((name) => join(cacheFolder(), name));

async function scanned(documents: Record<string, string | Buffer> = DOCUMENTS) {
  const root = rootWith(documents);
  await settle();
  const files = createFiles({ roots: [root] });
  await textsOf(files);
  return { root, files, another: () => createFiles({ roots: [root] }) };
}

test("processes that fill the cache together leave it whole for the next", async () => {
  const root = rootWith(DOCUMENTS);
  await settle();
  const files = createFiles({ roots: [root] });
  expect(await files.scan(CACHED_ONLY, () => {})).toEqual({ unreadable: [], postponed: 3 });

  const entry = JSON.stringify(new URL("../dist/index.js", import.meta.url));
  const script = `await (await import(${entry})).default().scan({}, () => {})`;
  const scan = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd: root });
  await Promise.all([scan(), scan(), scan()]);
  expect(await textsOf(files, CACHED_ONLY)).toEqual(TEXTS);
});

test("an edit is seen even when the size and the modified time stay the same", async () => {
  const root = rootWith({});
  const files = createFiles({ roots: [root] });
  for (const word of ["abc", "cba"]) {
    writeFiles(root, { "a.pdf": Buffer.concat([pdf(word)], 1200), "b.txt": word });
    for (const name of ["a.pdf", "b.txt"]) utimesSync(join(root, name), 1e9, 1e9);
    await settle();
    for (const reader of [createFiles({ roots: [root] }), files]) {
      expect(await textsOf(reader)).toEqual({ "a.pdf": word, "b.txt": word });
    }
  }
});

test("a scan skips only files that are unchanged and readable", async () => {
  const { root, files } = await scanned({ "a.md": "green", "b.md": "black", "c.pdf": "junk" });
  writeFiles(root, { "b.md": "white" });
  expect(await textsOf(files, { skip: () => true })).toEqual({ "b.md": "white", "c.pdf": "" });
});

test("a file is not cached while another edit could still get the same times", () => {
  expect(isSettled({ mtimeMs: 1000.5, ctimeMs: 9000.5 }, 9005)).toBe(false);
  expect(isSettled({ mtimeMs: 1000.5, ctimeMs: 9000.5 }, 9100)).toBe(true);
  expect(isSettled({ mtimeMs: 8000, ctimeMs: 8000 }, 9100)).toBe(false);
});

test("a cached file that is now ignored, moved, deleted or outside the roots is not served", async () => {
  const { root, files, another } = await scanned();
  expect((await failure(createFiles({ roots: [rootWith({})] }).read(join(root, "a.pdf")))).code).toBe(
    "permission_denied",
  );
  writeFiles(root, { ".gitignore": "a.pdf" });
  renameSync(join(root, "b.docx"), join(root, ".b.docx"));
  rmSync(join(root, "c.xlsx"));
  for (const reader of [files, another()]) {
    expect(await textsOf(reader)).toEqual({});
    expect((await failure(reader.read("a.pdf"))).code).toBe("permission_denied");
  }
});

test.each([
  ["cut short", (json: string) => json.slice(0, 20)],
  [
    "of another version",
    (json: string) => JSON.stringify({ ...JSON.parse(json), version: 0, extracted: { text: "old" } }),
  ],
])("an entry that is %s is replaced", async (_, spoil) => {
  const { another } = await scanned();
  for (const entry of entries()) writeFileSync(entry, spoil(readFileSync(entry, "utf8")));
  expect(await textsOf(another())).toEqual(TEXTS);
  expect(await textsOf(another(), CACHED_ONLY)).toEqual(TEXTS);
});

test("a refusal is cached, but only for the limits that caused it", async () => {
  const root = rootWith({ "a.pdf": pdf("1", "2") });
  await settle();
  const strict = () => createFiles({ roots: [root], maxPages: 1 });
  await textsOf(strict());
  expect((await strict().scan(CACHED_ONLY, () => {})).unreadable).toHaveLength(1);
  expect((await createFiles({ roots: [root] }).read("a.pdf")).text).toBe("1\n\n2");
});

test.skipIf(process.platform === "win32")(
  "the cache is private, out of git, and has no copy of plain text",
  async () => {
    await scanned({ ...DOCUMENTS, "d.md": "oolong" });
    expect([cacheFolder(), ...entries()].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0, 0]);
    expect(readFileSync(join(cacheFolder(), "../.gitignore"), "utf8")).toBe("*\n");
  },
);

test("with a home that cannot be written, or no disk cache, memory still serves", async () => {
  const root = rootWith(DOCUMENTS);
  await settle();
  const home = process.env.AGENT_SKILLS_HOME!;
  const withoutDisk = createFiles({ roots: [root], diskCache: false });
  expect(await textsOf(withoutDisk)).toEqual(TEXTS);
  expect(readdirSync(home)).toEqual([]);

  vi.stubEnv("AGENT_SKILLS_HOME", join(root, "a.pdf/home"));
  const files = createFiles({ roots: [root] });
  expect(await textsOf(files)).toEqual(TEXTS);
  expect(await textsOf(files, CACHED_ONLY)).toEqual(TEXTS);
});
