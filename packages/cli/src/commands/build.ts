import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRepo } from "../repo/repo.js";
import { checkRepo } from "../repo/check-repo.js";
import { buildAndTest } from "../repo/tasks.js";

export default async function build(given: Arguments): Promise<Outcome> {
  const repo = await openRepo(given);
  const checked = await checkRepo(repo);
  if (checked.failed) {
    return {
      result: { ...Object(checked.result), built: [] },
      text: `${checked.text} Nothing was built.`,
      failed: true,
    };
  }
  const { result, text, failed } = await buildAndTest(given, repo, given.value("since") !== undefined);
  return { result: { ...Object(checked.result), ...Object(result) }, text: `${checked.text}\n${text}`, failed };
}
