import { expect, it } from "vitest";
import { folderWith } from "../../../../packages/core/test-support/folder.js";
import { encode } from "../files/encoding.js";
import { createDraft, type Text, withManifestVersion, withPackageChange } from "./edits.js";

const yaml = (version: string): string =>
  `\ufeff# 搜索\r\nname: a\r\nversion: "${version}"   # not 1.0.0\r\nx: {version: 1.0.0}\r\n`;

it.each(["utf-8", "utf-16le", "utf-16be"] as const)("changes only the version of a SKILL.yaml in %s", (encoding) => {
  const draft = createDraft(folderWith({ "SKILL.yaml": encode({ text: yaml("1.0.0"), encoding }) }));
  draft.rewrite("SKILL.yaml", (text) => withManifestVersion(text, "1.10.0"));
  expect(encode(draft.edits()[0] as Text)).toEqual(encode({ text: yaml("1.10.0"), encoding }));
});

it("handles a short version, and leaves a manifest that states none", () => {
  expect(withManifestVersion("version: 1.10\n", "1.11.0")).toBe("version: 1.11.0\n");
  expect(withManifestVersion("name: a\n", "2.0.0")).toBe("name: a\n");
});

it("keeps a package.json's indentation through one edit after another", () => {
  const draft = createDraft(folderWith({ "package.json": '{\r\n\t"a": 1\r\n}\r\n' }));
  for (const key of ["b", "c"])
    draft.rewrite("package.json", (text) => withPackageChange(text, (json) => (json[key] = 2)));
  expect(draft.edits()).toMatchObject([{ text: '{\r\n\t"a": 1,\r\n\t"b": 2,\r\n\t"c": 2\r\n}\r\n' }]);
});
