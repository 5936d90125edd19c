import { listOf } from "@skills/core/internal";
import { planTasks, runTasks, type TaskPlan, type TaskResult, type Vitest } from "@skills/workspace/internal";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRouting } from "../eval/routing.js";
import { counted, section } from "../print/layout.js";
import { noteProblems, noteWarning } from "../print/problems.js";
import type { Repo } from "./repo.js";

/** What `build` and `test` share: plan, and then print the plan or carry it out. */
export async function buildAndTest(
  given: Arguments,
  { workspace, options }: Repo,
  test: boolean,
  vitest?: Vitest,
): Promise<Outcome> {
  const since = given.value("since");
  const { neighbours, check } = openRouting(given, workspace);
  const plan = await planTasks(workspace, { ...options, since, test, neighbours });
  noteWarning(plan.warning);
  const idle =
    since === undefined
      ? "There is nothing to build. A skill folder needs a build only once it has a package.json."
      : `Nothing is affected since ${since}.`;
  if (given.has("dry-run")) return { result: plan, text: planText(plan) || idle };

  const result = await runTasks(workspace, plan, showOutput, vitest);
  noteProblems(result);
  const evals = workspace.problems.length === 0 ? await check(plan.routing) : undefined;
  const failed = result.problems.length > 0 || evals?.failed;
  const text = [resultText(result), evals?.text].filter(Boolean).join("\n");
  return { result: { ...plan, ...result, eval: evals?.result }, failed, text: text || (failed ? "" : idle) };
}

export function showOutput(text: string): void {
  process.stderr.write(text);
}

function planText({ builder, build, suites, routing }: TaskPlan): string {
  const sections = {
    [builder === "turbo" ? "Build with turbo, unless cached" : "Build"]: build,
    Test: suites.map(({ name, why }) => `${name}: ${why}`),
    "Run the routing cases, if any, of": routing === "all" ? ["every skill"] : routing,
  };
  return Object.entries(sections)
    .flatMap(([heading, lines]) => section(`${heading}:`, lines))
    .join("\n");
}

function resultText({ built, tests, untested }: TaskResult): string {
  const passed = tests.filter((test) => test.passed).length;
  return [
    built.length > 0 && `Built ${counted(built.length, "package")}: ${listOf(built, 10)}.`,
    tests.length > 0 && `${passed} of ${counted(tests.length, "test file")} passed.`,
    untested.length > 0 && `No tests in ${listOf(untested, 10)}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
