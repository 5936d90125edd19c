import { health as healthIn } from "@skills/insights";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { healthText } from "../print/trace-health.js";
import { openStores, whose, whyNone } from "./find-run.js";
import { periodOf } from "./period.js";

export default async function health(given: Arguments): Promise<Outcome> {
  const skill = (given.words[0] ?? given.value("skill"))?.replaceAll("-", "_");
  const filter = { ...whose(given), ...periodOf(given), skill };
  const { traces } = await openStores();
  const versions = await healthIn(traces, filter);
  return { result: { versions }, text: versions.length > 0 ? healthText(versions) : await whyNone(traces, given) };
}
