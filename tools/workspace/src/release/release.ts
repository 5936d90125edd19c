import { problemsError } from "@skills/core/internal";
import { readChangesets } from "../semver/changesets.js";
import { checkWorkspace } from "../check/check.js";
import { findMember } from "../graph/queries.js";
import { tagOf } from "../semver/tags.js";
import { findMissingTags, type MissingTag } from "./missing-tags.js";
import { planRelease, type ReleasePlan } from "./plan-release.js";
import { publishTarball } from "./publish.js";
import { createTag, headOf } from "./repository.js";
import { withScratch } from "../files/scratch.js";
import { openShipment, publishable, requirePublishable, type Shipment, type ShippingOptions } from "./shipment.js";
import { commitVerified } from "./transaction.js";
import type { ReleaseMode } from "./unpublished.js";
import { verifyPackages } from "./verify.js";

export interface ReleaseOptions extends ShippingOptions {
  /** A skill or a package. Absent, all that is pending. */
  skill?: string;
  mode?: ReleaseMode;
}

export interface Release extends ReleasePlan {
  registry: string;
  missingTags: MissingTag[];
}

/**
 * Plans a release and, unless it is a dry run, makes it. Everything is tested before the commit, and nothing is published
 * before it. So a killed run has either no lasting effect, or leaves versions with no tag, which the next run publishes.
 */
export async function release(folder: string, options: ReleaseOptions): Promise<Release> {
  const shipment = await openShipment(folder, options);
  const { root, workspace, registry } = shipment;
  const only = options.skill === undefined ? undefined : findMember(workspace, options.skill);
  if (only) requirePublishable(workspace, only);
  const { problems } = await checkWorkspace(workspace, options);
  if (problems.length > 0) throw problemsError(problems);

  const missingTags = await findMissingTags(shipment, only ? [only] : publishable(workspace));
  const { changesets } = await readChangesets(root);
  const plan = await planRelease(shipment, { only, mode: options.mode ?? "whole", changesets });
  if (options.dryRun) return { registry: registry.url, missingTags, ...plan };

  for (const { tag, commit } of missingTags) {
    shipment.onProgress({ stage: "tag", subject: tag });
    await createTag(root, tag, commit);
  }
  // The check had no tag to compare those packages with, so it must see them again before they change.
  if (missingTags.length > 0 && plan.releases.length > 0) return { ...(await release(folder, options)), missingTags };
  if (plan.releases.length > 0) await applyRelease(shipment, plan);
  return { registry: registry.url, missingTags, ...plan };
}

async function applyRelease(shipment: Shipment, { releases, edits }: ReleasePlan): Promise<void> {
  const { root, registry, tagged, onProgress } = shipment;
  const outgoing = releases.filter(({ publish }) => publish).map(({ name }) => name);
  if (outgoing.length > 0) await registry.requireLogin();
  await withScratch(async (scratch) => {
    const transaction = { root, edits, message: commitMessage(releases), packages: outgoing, onProgress };
    const tarballs = await commitVerified(transaction, () => verifyPackages(shipment, outgoing, scratch));
    const commit = await headOf(root);
    for (const tarball of tarballs) {
      const tag = await publishTarball(shipment, tarball, commit);
      if (tagged.get(tarball.name)?.includes(tarball.manifest.version!)) continue;
      onProgress({ stage: "tag", subject: tag });
      await createTag(root, tag, commit);
    }
  });
}

function commitMessage(releases: ReleasePlan["releases"]): string {
  const bumped = releases.filter(({ from }) => from);
  const tags = bumped.map(({ name, version }) => tagOf(name, version));
  const body = bumped.map(({ changes }, at) =>
    [tags[at], ...changes.map((text) => `- ${text.split("\n")[0]}`)].join("\n"),
  );
  return `Release ${tags.length === 1 ? tags[0] : `${tags.length} packages`}\n\n${body.join("\n\n")}\n`;
}
