import { listOf } from "@skills/core/internal";
import { dependentsOf } from "../graph/queries.js";
import type { Workspace } from "../graph/workspace.js";
import type { Unreleased } from "./unreleased.js";

/** Why a skill needs its bump: the fields that decide it and, if they are breaking, the dependents at risk. */
export function explainBump(workspace: Workspace, name: string, { changes, files }: Unreleased): string {
  if (changes.length === 0) return `${listOf(files, 5)} changed.`;
  const breaking = changes.filter((change) => change.breaking);
  const reasons = (breaking.length > 0 ? breaking : changes).map(({ field, reason }) => `${field} ${reason}`);
  const dependents = breaking.length > 0 ? dependentsOf(workspace, name).map((member) => member.name) : [];
  return listOf(reasons, 10, " ") + (dependents.length > 0 ? ` That could break ${listOf(dependents)}.` : "");
}
