import { checkWorkspace } from "@skills/workspace/internal";
import type { Outcome } from "../command.js";
import { mcpContract } from "../project/mcp-skills.js";
import { counted } from "../print/layout.js";
import { noteProblems } from "../print/problems.js";
import type { Repo } from "./repo.js";

export async function checkRepo({ workspace, options }: Repo): Promise<Outcome> {
  const result = await checkWorkspace(workspace, { ...options, supplied: mcpContract });
  noteProblems(result);
  const { skills, packages, problems, warnings } = result;
  const found = `${counted(problems.length, "problem")}, ${counted(warnings.length, "warning")}`;
  const text = `Checked ${counted(skills, "skill")} and ${counted(packages, "package")}: ${found}.`;
  return { result, text, failed: problems.length > 0 };
}
