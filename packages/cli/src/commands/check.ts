import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openRepo } from "../repo/repo.js";
import { checkRepo } from "../repo/check-repo.js";

export default async function check(given: Arguments): Promise<Outcome> {
  return checkRepo(await openRepo(given));
}
