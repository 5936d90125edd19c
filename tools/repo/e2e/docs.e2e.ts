// The pages whose examples need other packages, each in a new project that installs them.
import { test } from "vitest";
import { PAGES } from "../docs/pages.js";
import { checkTypes, runExamples } from "../docs/run-examples.js";
import { projectOnNode24 } from "./node-24.js";

for (const { page, needs, examples } of PAGES.filter(({ needs }) => needs.length > 0)) {
  const project = projectOnNode24();
  // oxlint-disable-next-line vitest/expect-expect -- runExamples checks what each prints
  test(`runs the examples in ${page}`, async () => {
    await project.install(needs);
    await checkTypes(await runExamples(examples, project.path, project.node), project.path);
  });
}
