import { SkillError } from "@skills/core";
import semver from "semver";
import type { Member } from "../graph/member.js";
import { tagOf } from "../semver/tags.js";
import type { RollbackEntry } from "./rollback-entry.js";
import { requireUpToDate, type Shipment, versionOf } from "./shipment.js";

/** Which versions go and which returns. With none `wanted`, that is the last one before this that is not deprecated. */
export async function chooseTarget(
  { registry, tagged }: Shipment,
  member: Member,
  wanted?: string,
): Promise<RollbackEntry> {
  const { name } = member;
  const current = versionOf(member);
  const published = await registry.published(name);
  const tags = tagged.get(name) ?? [];
  const refuse = (text: string): Error => new SkillError("no_rollback", text);
  requireUpToDate(member, published);
  if (!published.versions.includes(current) || !tags.includes(current)) {
    throw refuse(
      `${tagOf(name, current)} is not both tagged and on ${registry.url}. Run git fetch --tags, or finish its release.`,
    );
  }

  const earlier = tags.filter((version) => semver.lt(version, current) && published.versions.includes(version));
  if (wanted !== undefined && !earlier.includes(wanted)) {
    throw refuse(`${name} has no release "${wanted}" before ${current}. It has: ${earlier.join(", ") || "none"}.`);
  }
  let restored: string | undefined;
  for (const version of wanted ? [wanted] : earlier.toReversed()) {
    if ((await registry.version(name, version)).deprecated) continue;
    restored = version;
    break;
  }
  if (!restored) {
    const reason = wanted ? `${tagOf(name, wanted)} is deprecated` : `${name} has no good release before ${current}`;
    throw refuse(`${reason}, so it cannot be gone back to. Name another version, or release a fix.`);
  }

  const withdrawn = semver.sort(
    published.versions.filter((each) => semver.gt(each, restored) && semver.lte(each, current)),
  );
  // Those whose range starts at a bad version are reached only by a higher one. Across a major, none could serve them.
  const highest = semver.maxSatisfying([...published.versions, ...tags], `^${restored}`)!;
  return { withdrawn, restored, version: highest === restored ? restored : semver.inc(highest, "patch")! };
}
