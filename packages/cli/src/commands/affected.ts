import { affected as findAffected } from "@skills/workspace";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRouting } from "../eval/routing.js";
import { columns } from "../print/layout.js";
import { noteProblems, noteWarning } from "../print/problems.js";
import { openRepo } from "../repo/repo.js";

export default async function affected(given: Arguments): Promise<Outcome> {
  const since = given.value("since");
  if (since === undefined)
    throw new UsageError("Give the commit to compare with, as in agent-skills affected --since main.");
  const { workspace, options } = await openRepo(given);
  const { neighbours } = openRouting(given, workspace);
  const result = await findAffected(workspace, { ...options, since, neighbours });
  // What could not be read has no edges, so the list may be short of it.
  const { problems } = workspace;
  noteProblems({ problems });
  noteWarning(result.warning);
  const text = columns(
    result.packages.map(({ name, why, routingOnly }) => [name, routingOnly ? `${why} (routing only)` : why]),
  ).join("\n");
  const none = result.routing === "all" ? "Only the routing cases are" : "Nothing is";
  return {
    result: { ...result, problems },
    text: text || `${none} affected since ${since}.`,
    failed: problems.length > 0,
  };
}
