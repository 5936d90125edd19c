import { SkillError } from "@skills/core";
import { resolveCommit } from "../git/git.js";
import type { Member } from "../graph/member.js";
import { tagOf } from "../semver/tags.js";
import { type Shipment, versionOf } from "./shipment.js";

export interface MissingTag {
  tag: string;
  commit: string;
}

/** Versions that are published but have no tag, as after a run that was killed in between. The registry knows their commits. */
export async function findMissingTags(shipment: Shipment, members: readonly Member[]): Promise<MissingTag[]> {
  const { root, registry, tagged } = shipment;
  const missing: MissingTag[] = [];
  for (const member of members) {
    const version = versionOf(member);
    if (tagged.get(member.name)?.includes(version)) continue;
    if (!(await registry.published(member.name)).versions.includes(version)) continue;
    const tag = tagOf(member.name, version);
    const { gitHead } = await registry.version(member.name, version);
    const commit = gitHead && (await resolveCommit(root, gitHead));
    if (!commit) {
      throw new SkillError(
        "version_taken",
        `${registry.url} already has ${tag}, from a commit that this clone lacks. Run git fetch --tags, or put a new version in ${member.path}/package.json.`,
      );
    }
    missing.push({ tag, commit });
  }
  return missing;
}
