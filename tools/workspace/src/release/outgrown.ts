// The workspace holds one version of each package, so an old source must take a dependency's later major.
import { SkillError } from "@skills/core";
import semver from "semver";
import type { Member } from "../graph/member.js";
import { readInheritedTags, tagsChange } from "./inherited-tags.js";
import { releasedRanges } from "./released.js";
import type { Shipment } from "./shipment.js";

/** A dependency that has left the range of the good release. */
export interface Outgrown {
  name: string;
  /** Its last release in that range. */
  goodVersion: string;
}

export async function findOutgrown(shipment: Shipment, member: Member, restored: string): Promise<Outgrown[]> {
  return [...(await releasedRanges(shipment, member.name, restored))].flatMap(([name, range]) => {
    const current = shipment.workspace.members.get(name)?.packageJson?.version;
    const goodVersion = semver.maxSatisfying(shipment.tagged.get(name)!, range);
    return current && goodVersion && semver.gtr(current, range) ? { name, goodVersion } : [];
  });
}

/** A rollback publishes a patch, which must not bring other safety tags with the later majors. */
export async function requireSameTags(
  shipment: Shipment,
  member: Member,
  restored: string,
  outgrown: readonly Outgrown[],
): Promise<void> {
  if (outgrown.length === 0 || !member.skill) return;
  const inherited = readInheritedTags(shipment);
  const { members } = shipment.workspace;
  const needed = [...(await releasedRanges(shipment, member.name, restored)).keys()];
  const source = { ...member, runtimeDependencies: needed.filter((name) => members.has(name)) };
  const change = tagsChange(await inherited.ofRelease(member.name, restored), await inherited.ofSource(source, []));
  if (change) throw outgrownRefusal(`${member.name}@${restored}`, outgrown, change);
}

export function outgrownRefusal(goodTag: string, outgrown: readonly Outgrown[], evidence: string): SkillError {
  const names = outgrown.map(({ name }) => name).join(" and ");
  const commands = outgrown
    .map(({ name, goodVersion }) => `agent-skills rollback ${name} ${goodVersion}`)
    .join(" and ");
  return new SkillError(
    "dependency_moved",
    `${goodTag} cannot be restored on the later major of ${names}, so nothing was changed. If that major is bad, run ${commands}, and then this again. Otherwise release a fix.\n${evidence}`,
  );
}
