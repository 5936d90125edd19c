import { health as healthIn } from "@skills/insights";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { healthText } from "../print/trace-health.js";
import { openStores, whose } from "./find-run.js";
import { periodOf } from "./period.js";

export default async function health(given: Arguments): Promise<Outcome> {
  const skill = (given.words[0] ?? given.value("skill"))?.replaceAll("-", "_");
  const filter = { ...whose(given), ...periodOf(given), skill };
  const versions = await healthIn((await openStores()).traces, filter);
  return { result: { versions }, text: healthText(versions) };
}
