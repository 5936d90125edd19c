// The adapters and the Standard Schemas against the real libraries, in a project of their own: types first, then runs.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../prepare.js";
import { projectOnNode24 } from "./node-24.js";

const FRAMEWORKS = "ai@7 @ai-sdk/openai-compatible@3 @openai/agents@0.20 openai@7";
const LANGCHAIN = "langchain@1 @langchain/core@1 @langchain/langgraph@1 @langchain/openai@1";
const SCHEMAS = "zod@4 arktype@3 valibot@1 @valibot/to-json-schema@1";
const SUITES = ["e2e/frameworks/adapters", "e2e/frameworks/schemas"];
const project = projectOnNode24();

beforeAll(async () => {
  await project.install([FRAMEWORKS, LANGCHAIN, SCHEMAS, "@types/node@24"].join(" ").split(" "));
  for (const part of ["e2e/frameworks", "contract", "scripted-endpoint.ts"]) {
    cpSync(join(ROOT, "tools/repo", part), join(project.path, part), { recursive: true });
  }
});

test("the tools and schemas fit each library's own types", async () => {
  const flags = "--strict --noUncheckedIndexedAccess --module nodenext --skipLibCheck --types node".split(" ");
  expect(await project.run("tsc", ...flags, ...SUITES.map((suite) => `${suite}.ts`))).toBe("");
});

test.each(SUITES)("%s passes", async (suite) => {
  const report = await project.run(
    project.node,
    "--test",
    "--test-timeout=120000",
    "--test-reporter=tap",
    `${suite}.js`,
  );
  // A file with no tests in it counts as one that passed.
  expect(Number(/^# pass (\d+)/m.exec(report)![1])).toBeGreaterThan(1);
});
