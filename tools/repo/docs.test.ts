import { expect, it } from "vitest";
import { folderWith } from "../../packages/core/test-support/index.js";
import { brokenLinks } from "./docs/links.js";
import { PAGES } from "./docs/pages.js";
import { linkPackages, runExamples } from "./docs/run-examples.js";

// e2e/docs.e2e.ts runs the rest.
const quick = PAGES.map((page) => ({ ...page, examples: page.examples.filter((each) => !each.needsPackages) }));

// oxlint-disable-next-line vitest/expect-expect -- runExamples checks what each prints
it.skipIf(process.platform === "win32").each(quick.filter(({ examples }) => examples.length > 0))(
  "runs the examples in $page",
  async ({ examples }) => {
    const project = folderWith({ "package.json": '{"type": "module"}' });
    linkPackages(project);
    await runExamples(examples, project);
  },
);

it.each(PAGES)("links only to files and headings that exist in $page", ({ page, text }) => {
  expect(brokenLinks(page, text)).toEqual([]);
});

it("finds a missing file and a missing heading", () => {
  const text = "# A `b`, 茶\n```sh\n# c\n[0](x.md)\n```\n[1](#a-b-茶) [2](#c) [3](x.md) [4](../README.md#x) [5](..)";
  expect(brokenLinks("docs/page.md", text)).toEqual(["#c", "x.md", "../README.md#x"]);
});
