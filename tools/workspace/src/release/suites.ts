import { stripVTControlCharacters } from "node:util";
import type { Member } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { runSuites } from "../tasks/run-tasks.js";
import { startVitest } from "../tasks/start-vitest.js";
import { CHILD_ENV, type Exit, reportOf } from "./programs.js";

/** The outcome of building, installing or testing. The lists are absent if it failed before the tests. */
export interface Trial extends Exit {
  /** Each as its file and title. */
  failedTests?: string[];
  /** The members for which no test ran. */
  untested?: string[];
}

/** Runs these members' tests and no others. */
export async function testMembers(workspace: Workspace, suites: readonly Member[]): Promise<Trial> {
  // A test outside every member would always run, so the root stands in as the owner of those.
  const members = new Map(workspace.members).set(".", { ...suites[0]!, name: ".", path: "." });
  let stdout = "";
  const vitest = startVitest(workspace.root, (text) => (stdout += text), CHILD_ENV);
  const { problems = [], untested } = await runSuites({ ...workspace, members }, suites, vitest);
  return {
    ok: problems.length === 0,
    stdout,
    failedTests: [...stripVTControlCharacters(stdout).matchAll(/^ *FAIL +(.+)$/gm)].map(([, test]) => test!),
    untested,
    report: reportOf([stdout, ...problems.map(({ message }) => message)].join("\n")),
  };
}
