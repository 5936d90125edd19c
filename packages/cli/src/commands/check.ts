import { checkWorkspace } from "@skills/workspace";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { mcpContract } from "../mcp-skills.js";
import { counted, noteProblems } from "../print/problems.js";
import { openRepo, type Repo } from "../repo.js";

export default async function check(given: Arguments): Promise<Outcome> {
  return checkRepo(await openRepo(given));
}

export async function checkRepo({ workspace, options }: Repo): Promise<Outcome> {
  const result = await checkWorkspace(workspace, { ...options, supplied: mcpContract });
  noteProblems(result);
  const { skills, packages, problems, warnings } = result;
  const found = `${counted(problems.length, "problem")}, ${counted(warnings.length, "warning")}`;
  const text = `Checked ${counted(skills, "skill")} and ${counted(packages, "package")}: ${found}.`;
  return { result, text, failed: problems.length > 0 };
}
