import { startVitest } from "@skills/workspace/internal";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRepo, rootOf } from "../repo/repo.js";
import { buildAndTest, showOutput } from "../repo/tasks.js";

export default async function test(given: Arguments): Promise<Outcome> {
  const vitest = given.has("dry-run") ? undefined : startVitest(rootOf(given), showOutput);
  return buildAndTest(given, await openRepo(given), true, vitest);
}
