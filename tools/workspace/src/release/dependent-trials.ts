// What code needs of a skill shows only in its types and its tests. A rollback is blamed only for what worked before it.
import { messageOf } from "@skills/core/internal";
import { reach } from "../graph/walk.js";
import { tagOf } from "../semver/tags.js";
import { type Breakage, dependentRefusal } from "./dependent-refusal.js";
import type { RollbackPlan } from "./plan-rollback.js";
import { buildAfresh } from "./pnpm.js";
import { tryAsInstalled } from "./scratch-project.js";
import type { Shipment } from "./shipment.js";
import { testMembers, type Trial } from "./suites.js";
import { download, type Tarball } from "./tarball.js";

export type Verdict = Pick<RollbackPlan, "adapted" | "unjudged">;

/** Builds and tests the sources as they stand. Only a failure makes it worth trying each alone. */
export async function trySources(shipment: Shipment, names: readonly string[]): Promise<Map<string, Trial>> {
  if (names.length === 0) return new Map();
  const { root, workspace } = shipment;
  const members = names.map((name) => workspace.members.get(name)!);
  const together = await buildAfresh(root, names).then(
    () => testMembers(workspace, members),
    (error: unknown) => ({ ok: false, stdout: "", report: messageOf(error) }),
  );
  const trials = new Map<string, Trial>(names.map((name) => [name, together]));
  if (together.ok || names.length === 1) return trials;
  for (const name of names) trials.set(name, (await trySources(shipment, [name])).get(name)!);
  return trials;
}

/** Judges the restored sources against `before`, and throws if the rollback breaks one. */
export async function judgeSources(
  shipment: Shipment,
  plan: RollbackPlan,
  before: Map<string, Trial>,
): Promise<Verdict> {
  if (plan.dependents.length > 0) shipment.onProgress({ stage: "test", subject: plan.dependents.join(", ") });
  const failing = new Map([...(await trySources(shipment, plan.dependents))].filter(([, { ok }]) => !ok));
  const adapted = plan.stranded.filter(
    ({ name }) =>
      failing.has(name) &&
      (plan.adapted.some((each) => each.name === name) || isWorse(before.get(name)!, failing.get(name)!)),
  );
  const adaptedNames = adapted.map(({ name }) => name);
  // Whatever is built on an adapted dependent fails with it.
  const excused = reach(adaptedNames, (name) => shipment.workspace.members.get(name)!.dependents);
  const broken = [...failing].flatMap(([name, trial]) =>
    !excused.has(name) && isWorse(before.get(name)!, trial) ? { name, evidence: trial.report } : [],
  );
  requireNone(plan, broken);
  return { adapted, unjudged: [...failing.keys()].filter((name) => !adaptedNames.includes(name)) };
}

/** Runs each published dependent's own tests beside `restored`. It throws if that breaks one, and returns those that fail anyway. */
export async function judgePublished(
  shipment: Shipment,
  plan: RollbackPlan,
  restored: readonly Tarball[],
  scratch: string,
): Promise<string[]> {
  const broken: Breakage[] = [];
  const unjudged: string[] = [];
  for (const { name, version } of plan.publishedDependents) {
    const tag = tagOf(name, version);
    shipment.onProgress({ stage: "test", subject: tag });
    const own = await download(shipment.registry, name, version, scratch);
    const tryWith = (others: readonly Tarball[]): Promise<Trial> =>
      tryAsInstalled(shipment, shipment.workspace.members.get(name)!, [own, ...others], scratch, tag);
    const after = await tryWith(restored);
    if (after.ok) continue;
    if (isWorse(await tryWith([]), after)) broken.push({ name, evidence: `${tag}, as published:\n${after.report}` });
    else unjudged.push(tag);
  }
  requireNone(plan, broken);
  return unjudged;
}

function requireNone({ name, restored, publishedDependents }: RollbackPlan, broken: readonly Breakage[]): void {
  if (broken.length > 0) throw dependentRefusal(tagOf(name, restored), broken, publishedDependents);
}

/** Whether a trial that failed lost anything that worked `before`. */
export function isWorse(before: Trial, failed: Trial): boolean {
  if (before.ok) return true;
  const known = before.failedTests;
  if (!known) return false;
  return failed.failedTests?.some((test) => !known.includes(test)) ?? true;
}
