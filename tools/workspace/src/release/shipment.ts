import { SkillError } from "@skills/core";
import semver from "semver";
import type { CheckOptions } from "../check/check.js";
import { requirePnpmWorkspace } from "../graph/layout.js";
import { isPublished, type Member } from "../graph/member.js";
import { readWorkspace, type Workspace } from "../graph/workspace.js";
import { readReleases } from "../semver/tags.js";
import { readJournal } from "./journal.js";
import type { OnProgress } from "./progress.js";
import { openRegistry, type Published, type Registry, type RegistryOptions } from "./registry.js";
import { requireCleanClone } from "./repository.js";
import { recover } from "./transaction.js";

export interface ShippingOptions extends RegistryOptions, CheckOptions {
  /** Only computes the plan. */
  dryRun?: boolean;
  onProgress?: OnProgress;
}

/** What a release and a rollback both start from. */
export interface Shipment {
  root: string;
  workspace: Workspace;
  registry: Registry;
  /** The tagged versions of each package, lowest first. */
  tagged: Map<string, string[]>;
  onProgress: OnProgress;
}

export async function openShipment(folder: string, options: ShippingOptions): Promise<Shipment> {
  if (!options.dryRun) await recover(folder);
  else if (await readJournal(folder)) {
    throw new SkillError(
      "busy",
      "A release or rollback has not finished. If it was stopped, run it again without --dry-run.",
    );
  }
  const workspace = await readWorkspace(folder, options);
  const { root } = workspace;
  const registry = await openRegistry(
    root,
    publishable(workspace).map(({ name }) => name),
    options,
  );
  requirePnpmWorkspace(workspace);
  await requireCleanClone(workspace);
  return { root, workspace, registry, tagged: await readReleases(root), onProgress: options.onProgress ?? (() => {}) };
}

/** In dependency order. */
export function publishable({ members }: Workspace): Member[] {
  return [...members.values()].filter(isPublished);
}

export function versionOf(member: Member): string {
  return member.packageJson!.version!;
}

export function requirePublishable(workspace: Workspace, member: Member): void {
  if (publishable(workspace).includes(member)) return;
  throw new SkillError(
    "not_publishable",
    `${member.path} is not published: that takes a package.json with a version and no "private".`,
  );
}

/** Publishing from a clone that is behind would move `latest` back over someone else's release. */
export function requireUpToDate(member: Member, { latest }: Published): void {
  if (!latest || semver.lte(latest, versionOf(member))) return;
  throw new SkillError(
    "behind_registry",
    `The registry has ${member.name}@${latest}, but ${member.path}/package.json has ${versionOf(member)}. Pull first, or finish the rollback that was under way.`,
  );
}
