import type { Member, Workspace } from "../graph/workspace.js";
import { runSuites } from "../tasks/run-tasks.js";
import { CHILD_ENV, type Exit, reportOf } from "./programs.js";

/** Runs these members' tests and no others. */
export async function testMembers(workspace: Workspace, suites: readonly Member[]): Promise<Exit> {
  // A test outside every member would always run, so the root stands in as the owner of those.
  const members = new Map(workspace.members).set(".", { ...suites[0]!, name: ".", path: "." });
  let stdout = "";
  const { problems = [] } = await runSuites(
    { ...workspace, members },
    { suites },
    (text) => (stdout += text),
    CHILD_ENV,
  );
  return {
    ok: problems.length === 0,
    stdout,
    report: reportOf([stdout, ...problems.map(({ message }) => message)].join("\n")),
  };
}
