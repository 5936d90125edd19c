import { messageOf } from "@skills/core/internal";
import { findMember } from "../graph/queries.js";
import { tagOf } from "../semver/tags.js";
import { judgePublished, judgeSources, trySources, type Verdict } from "./dependent-trials.js";
import { findMissingTags } from "./missing-tags.js";
import { outgrownRefusal } from "./outgrown.js";
import { planRollback, type RollbackPlan } from "./plan-rollback.js";
import { buildAfresh, install } from "./pnpm.js";
import { publishTarball } from "./publish.js";
import { createTag, headOf } from "./repository.js";
import { withScratch } from "../files/scratch.js";
import { openShipment, requirePublishable, type Shipment, type ShippingOptions } from "./shipment.js";
import type { Tarball } from "./tarball.js";
import { commitVerified } from "./transaction.js";
import { verifyPackages } from "./verify.js";

export interface RollbackOptions extends ShippingOptions {
  skill: string;
  /** The good version. Default: the last one before this that is not deprecated. */
  version?: string;
  /** Sees the plan before anything changes. */
  onPlan?(plan: RollbackPlan): void;
}

/** Plans a rollback and, unless it is a dry run, makes it. It skips `check`: a fault elsewhere must not hold it up. */
export async function rollback(folder: string, options: RollbackOptions): Promise<RollbackPlan> {
  const shipment = await openShipment(folder, options);
  const member = findMember(shipment.workspace, options.skill);
  requirePublishable(shipment.workspace, member);
  const plan = await planRollback(shipment, member, options.version);
  options.onPlan?.(plan);
  if (options.dryRun || isFinished(plan)) return plan;

  const { root, registry, onProgress } = shipment;
  const { name, version, restored } = plan;
  const tag = tagOf(name, version);
  const [missing] = plan.tag && !plan.publish ? await findMissingTags(shipment, [member]) : [];
  await registry.requireLogin();
  const verdict = plan.edits.length > 0 || plan.publish ? await restoreAndPublish(shipment, plan) : {};
  if (plan.moveLatest) {
    onProgress({ stage: "latest", subject: tag });
    await registry.setLatest(name, version);
  }
  for (const bad of plan.deprecate) {
    onProgress({ stage: "deprecate", subject: tagOf(name, bad) });
    await registry.deprecate(name, bad, `Rolled back to ${restored}. Use ${tag}.`);
  }
  if (plan.tag) {
    onProgress({ stage: "tag", subject: tag });
    await createTag(root, tag, missing?.commit ?? (await headOf(root)));
  }
  return { ...plan, ...verdict };
}

export function isFinished({ edits, publish, moveLatest, deprecate, tag }: RollbackPlan): boolean {
  return edits.length === 0 && !publish && !moveLatest && deprecate.length === 0 && !tag;
}

/** The good source is built again rather than copied from the registry, because a built skill holds its own version. */
async function restoreAndPublish(shipment: Shipment, plan: RollbackPlan): Promise<Verdict> {
  const { root, onProgress } = shipment;
  const { name, restored, withdrawn, edits } = plan;
  const message = `Roll ${name} back to ${restored}\n\nWithdraw ${withdrawn.join(", ")}. Its consumers now get ${plan.version}.\n`;
  // The dependents are first tried as they are, to learn what already fails. The transaction reports a failed install.
  if (plan.dependents.length > 0) await install(root, { frozen: true }).catch(() => {});
  const before = await trySources(shipment, plan.dependents);
  return withScratch(async (scratch) => {
    const transaction = { root, edits, message, packages: [name, ...plan.dependents], onProgress };
    const { tarballs, ...verdict } = await commitVerified(transaction, async () => {
      const packed = await verifyRestored(shipment, plan, scratch);
      const { adapted, unjudged } = await judgeSources(shipment, plan, before);
      const unjudgedReleases = await judgePublished(shipment, plan, packed, scratch);
      return { tarballs: packed, adapted, unjudged: [...unjudged, ...unjudgedReleases] };
    });
    for (const tarball of tarballs) await publishTarball(shipment, tarball, await headOf(root));
    return verdict;
  });
}

async function verifyRestored(shipment: Shipment, plan: RollbackPlan, scratch: string): Promise<Tarball[]> {
  const { name, restored, outgrown } = plan;
  try {
    if (plan.publish) return await verifyPackages(shipment, [name], scratch, { allowUntested: true });
    await buildAfresh(shipment.root, [name]);
    return [];
  } catch (error) {
    throw outgrown.length > 0 ? outgrownRefusal(tagOf(name, restored), outgrown, messageOf(error)) : error;
  }
}
