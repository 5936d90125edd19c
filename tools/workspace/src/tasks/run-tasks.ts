import type { Problem } from "@skills/core";
import { listOf } from "@skills/core/internal";
import { escapePath } from "tinyglobby";
import { relativeTo } from "../check/findings.js";
import type { Workspace } from "../graph/workspace.js";
import { buildPackages } from "./build-packages.js";
import { idleFolders } from "./idle-folders.js";
import type { TaskPlan } from "./plan.js";
import type { OnOutput } from "./run-tool.js";
import { startVitest, type Vitest, VITEST_RANGE } from "./start-vitest.js";
import type { TestFile } from "./vitest-process.js";

export interface TaskResult {
  built: string[];
  /** The test files that ran. */
  tests: TestFile[];
  /** The members that were to be tested, but in which no test ran. */
  untested: string[];
  /** Empty if everything passed. */
  problems: Problem[];
}

/**
 * Builds, and then runs the suites in one vitest process, each file isolated. No test result is ever cached.
 * A caller that knows it will test can save time by starting `vitest` before it reads the workspace.
 */
export async function runTasks(
  workspace: Workspace,
  plan: TaskPlan,
  onOutput?: OnOutput,
  vitest = plan.suites.length > 0 ? startVitest(workspace.root, onOutput) : undefined,
): Promise<TaskResult> {
  const nothing = { built: [], tests: [], untested: [], problems: [] };
  try {
    // A skill that cannot be read would be neither built nor found among the dependents.
    const unbuilt = workspace.problems.length > 0 ? workspace.problems : await buildPackages(workspace, plan, onOutput);
    if (unbuilt.length > 0) return { ...nothing, problems: unbuilt.map((each) => relativeTo(workspace.root, each)) };
    const tested = plan.suites.length > 0 && (await runSuites(workspace, plan.suites, vitest));
    return { ...nothing, built: plan.build, ...tested };
  } finally {
    // This dismisses it if it is still waiting.
    await vitest?.({});
  }
}

/** Runs the suites of members that are already built. */
export async function runSuites(
  { root, members, manager }: Workspace,
  suites: readonly { name: string }[],
  vitest: Vitest | undefined,
): Promise<Partial<TaskResult>> {
  if (!vitest) {
    const message = `Tests need vitest ${VITEST_RANGE} at the root. Run ${manager} add -D${manager === "pnpm" ? "w" : ""} vitest@4.`;
    return { problems: [{ code: "missing_dependency", message }] };
  }
  const chosen = new Set(suites.map(({ name }) => name));
  const marked = [...members.values()].map(({ name, path }) => ({ name, path, chosen: chosen.has(name) }));
  const idle = idleFolders(root, marked).map((folder) => `${escapePath(folder)}/**`);
  const { passed, files } = await vitest({ members: marked, idle });

  const tests = (files ?? []).sort((a, b) => (a.file < b.file ? -1 : 1));
  const failed = tests.filter((test) => !test.passed).map(({ file }) => file);
  const tested = new Set(tests.map(({ member }) => member));
  const message = failed.length > 0 ? `Tests failed in ${listOf(failed)}.` : "vitest failed. Its output says why.";
  return {
    tests,
    untested: files ? [...chosen].filter((name) => !tested.has(name)) : [],
    problems: passed && files && failed.length === 0 ? [] : [{ code: "tests_failed", message }],
  };
}
