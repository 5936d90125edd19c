import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRepo } from "../repo.js";
import { buildAndTest } from "../tasks.js";

export default async function test(given: Arguments): Promise<Outcome> {
  return buildAndTest(given, await openRepo(given), true);
}
