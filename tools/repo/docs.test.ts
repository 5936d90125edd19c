import { rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { newFolder, writeFiles } from "../../packages/core/test-support/folder.js";
import { brokenLinks } from "./docs/links.js";
import { PAGES } from "./docs/pages.js";
import { checkTypes, linkPackages, runExamples } from "./docs/run-examples.js";

// e2e/docs.e2e.ts runs the rest.
const quick = PAGES.map((page) => ({ ...page, examples: page.examples.filter((each) => !each.needsPackages) }));

const projects = newFolder();
const sources: string[] = [];
afterAll(() => checkTypes(sources, projects).finally(() => rmSync(projects, { recursive: true, force: true })));

// oxlint-disable-next-line vitest/expect-expect -- runExamples checks what each prints
it.skipIf(process.platform === "win32").each(quick.filter(({ examples }) => examples.length > 0))(
  "runs the examples in $page",
  async ({ page, examples }) => {
    const project = join(projects, page.replace(/\W/g, "-"));
    writeFiles(project, { "package.json": '{"type": "module"}' });
    linkPackages(project);
    sources.push(...(await runExamples(examples, project)));
  },
);

it.each(PAGES)("links only to files and headings that exist in $page", ({ page, text }) => {
  expect(brokenLinks(page, text)).toEqual([]);
});

it("finds a missing file and a missing heading", () => {
  const text = "# A `b`, 茶\n```sh\n# c\n[0](x.md)\n```\n[1](#a-b-茶) [2](#c) [3](x.md) [4](../README.md#x) [5](..)";
  expect(brokenLinks("docs/page.md", text)).toEqual(["#c", "x.md", "../README.md#x"]);
});
