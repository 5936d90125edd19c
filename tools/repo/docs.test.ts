import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../packages/core/test-support/index.js";
import { PAGES } from "./docs/pages.js";
import { linkPackages, runExamples } from "./docs/run-examples.js";
import { ROOT } from "./prepare.js";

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

it.each(PAGES)("links only to what exists in $page", ({ page, text }) => {
  const targets = [...text.matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});
