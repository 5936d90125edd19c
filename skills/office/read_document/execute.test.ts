import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { failCases } from "@skills/core/testing";
import { createFiles } from "@skills/files";
import skill from "@skills/read-document";
import { afterAll, describe, expect, test } from "vitest";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "read-document-")));
const root = join(folder, "root");
mkdirSync(root);
writeFileSync(join(folder, "outside.md"), "Private");
writeFileSync(join(root, "绿 茶.md"), Buffer.from("\ufeff绿茶 is green.", "utf16le"));
writeFileSync(join(root, "long.txt"), `a${"😀".repeat(600_000)}`);
afterAll(() => rmSync(folder, { recursive: true }));

const tools = { files: createFiles({ roots: [root], diskCache: false }) };
const read = (path: string) => skill.run({ path }, { tools });

test("reads by path or by file: URL", async () => {
  const path = join(root, "绿 茶.md");
  for (const given of ["绿 茶.md", pathToFileURL(path).href]) {
    expect((await read(given)).output).toMatchObject({
      path,
      name: "绿 茶.md",
      text: "绿茶 is green.",
      truncated: false,
    });
  }
});

test("cuts a long text between characters, and says so", async () => {
  const { text, truncated } = (await read("long.txt")).output;
  expect([text.length, truncated]).toEqual([999_999, true]);
});

test.each([
  ["../outside.md", "permission_denied"],
  [pathToFileURL(join(folder, "outside.md")).href, "permission_denied"],
  ["gone.md", "not_found"],
  ["https://tea.example/notes.md", "invalid_input"],
])("refuses a path that it cannot read (%#)", async (path, code) => {
  await expect(read(path)).rejects.toMatchObject({ code });
});

describe("standard fail cases", () => {
  test.each(failCases(skill, { input: { path: "绿 茶.md" }, tools }))("$name", async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  });
});
