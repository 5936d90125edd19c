import { createRequire } from "node:module";
import { join } from "node:path";
import type { Problem } from "@skills/core";
import { installedFolder, listOf, readPackageJson } from "@skills/core/tooling";
import semver from "semver";
import { relativeTo } from "../check/findings.js";
import type { Workspace } from "../graph/workspace.js";
import { buildPackages } from "./build-packages.js";
import type { TaskPlan } from "./plan.js";
import { type OnOutput, runTool } from "./run-tool.js";
import type { SuitesRequest, TestFile } from "./vitest-process.js";

export interface TaskResult {
  built: string[];
  /** The test files that ran. */
  tests: TestFile[];
  /** The members that were to be tested, but in which no test ran. */
  untested: string[];
  /** Empty if everything passed. */
  problems: Problem[];
}

const VITEST_RANGE = ">=4.1.0";

/** Builds, and then runs the suites in one vitest process, each file isolated. No test result is ever cached. */
export async function runTasks(workspace: Workspace, plan: TaskPlan, onOutput?: OnOutput): Promise<TaskResult> {
  const nothing = { built: [], tests: [], untested: [], problems: [] };
  // A skill that cannot be read would be neither built nor found among the dependents.
  const unreadable = workspace.problems;
  const building = unreadable.length > 0 ? Promise.resolve(unreadable) : buildPackages(workspace, plan, onOutput);
  // vitest loads while the build runs.
  const built = building.then(
    (problems) => problems.length === 0,
    () => false,
  );
  const [unbuilt, tested] = await Promise.all([
    building,
    plan.suites.length > 0 && runSuites(workspace, { ...plan, built }, onOutput),
  ]);
  if (unbuilt.length > 0) return { ...nothing, problems: unbuilt.map((each) => relativeTo(workspace.root, each)) };
  return { ...nothing, built: plan.build, ...tested };
}

/** Runs suites of members that are already built, or as soon as `built` says that they are. */
export async function runSuites(
  { root, members, manager }: Workspace,
  { suites, built = Promise.resolve(true) }: { suites: readonly { name: string }[]; built?: Promise<boolean> },
  onOutput?: OnOutput,
  env?: NodeJS.ProcessEnv,
): Promise<Partial<TaskResult>> {
  const installed = installedFolder("vitest", root);
  if (!installed || !semver.satisfies(readPackageJson(installed).version ?? "", VITEST_RANGE)) {
    const message = `Tests need vitest ${VITEST_RANGE} at the root. Run ${manager} add -D${manager === "pnpm" ? "w" : ""} vitest@4.`;
    return { problems: [{ code: "missing_dependency", message }] };
  }
  const chosen = new Set(suites.map(({ name }) => name));
  const request = built.then((ready): SuitesRequest => ({
    members: ready
      ? [...members.values()].map(({ name, path }) => ({ name, path, chosen: chosen.has(name) }))
      : undefined,
  }));
  const vitest = createRequire(join(root, "package.json")).resolve("vitest/node");
  const script = createRequire(import.meta.url).resolve("@skills/workspace/vitest-process");
  const { passed, reply } = await runTool(process.execPath, [script, vitest], { root, request, onOutput, env });

  const tests = ((reply ?? []) as TestFile[]).sort((a, b) => (a.file < b.file ? -1 : 1));
  const failed = tests.filter((test) => !test.passed).map(({ file }) => file);
  const tested = new Set(tests.map(({ member }) => member));
  const message = failed.length > 0 ? `Tests failed in ${listOf(failed)}.` : "vitest failed. Its output says why.";
  return {
    tests,
    untested: reply ? [...chosen].filter((name) => !tested.has(name)) : [],
    problems: passed && reply && failed.length === 0 ? [] : [{ code: "tests_failed", message }],
  };
}
