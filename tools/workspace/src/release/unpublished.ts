import type { NewChangeset } from "@changesets/types";
import type { Member } from "../graph/member.js";
import { readUnreleased } from "../semver/unreleased.js";
import { readConfig } from "./next-versions.js";
import { publishable, type Shipment, versionOf } from "./shipment.js";

/** A protected main takes a release in two halves: a pull request commits the versions, and its merge publishes them. */
export type ReleaseMode = "whole" | "version-only" | "publish-only";

export interface Selection {
  /** Absent, all that is pending. */
  only?: Member;
  mode: ReleaseMode;
  changesets: NewChangeset[];
}

/** The packages that can go out under the version that they have, and that the registry lacks. */
export async function unpublished(shipment: Shipment, { only, mode, changesets }: Selection): Promise<Member[]> {
  if (mode === "version-only") return [];
  const { root, workspace, registry, tagged } = shipment;
  // A package with a changeset holds more than its version did.
  const changed = changesets.flatMap(({ releases }) => releases.filter(({ type }) => type !== "none"));
  const left = [...changed.map(({ name }) => name), ...(only ? [] : readConfig(workspace).ignore)];
  const candidates = (only ? [only] : publishable(workspace)).filter(({ name }) => !left.includes(name));
  const sinceTag = await readUnreleased(root, candidates, tagged);

  const unsure = candidates.filter((member) => {
    const change = sinceTag.get(member.name);
    // A new registry lacks tagged versions too. CI trusts the tags, rather than ask about every package on every push.
    return change?.baseline !== versionOf(member) || (mode !== "publish-only" && change.files.length === 0);
  });
  const lacked = await registry.lacking(new Map(unsure.map((member) => [member.name, versionOf(member)])));
  return unsure.filter(({ name }) => lacked.has(name));
}
