import type { ComprehensiveRelease, NewChangeset } from "@changesets/types";
import { SkillError } from "@skills/core";
import type { Member } from "../graph/member.js";
import { bumpBetween, covers } from "../semver/bump.js";
import { leastBump } from "../semver/compare-contracts.js";
import { readInheritedTags, tagsChange } from "./inherited-tags.js";
import { nextVersions } from "./next-versions.js";
import { currentRelease, type Tagged } from "./released.js";
import { versionOf } from "./shipment.js";
import type { Selection } from "./unpublished.js";

interface Bumps {
  bumps: ComprehensiveRelease[];
  /** Changesets that no file holds, one for each skill whose inherited safety tags change. */
  implied: NewChangeset[];
}

/** The bumps that the changesets ask for, raised to a breaking one where a skill's inherited safety tags change. */
export async function planBumps(context: Tagged, selection: Selection, waiting: readonly Member[]): Promise<Bumps> {
  const { workspace } = context;
  const { only, mode, changesets } = selection;
  const inherited = readInheritedTags(context);
  const implied: NewChangeset[] = [];
  const assemble = (): ComprehensiveRelease[] =>
    mode === "publish-only" ? [] : nextVersions(workspace, [...changesets, ...implied], only?.name);

  let bumps = assemble();
  // In dependency order, because a raised bump takes further dependents along.
  for (const member of workspace.members.values()) {
    const { name } = member;
    const bump = bumps.find((each) => each.name === name);
    const baseline = currentRelease(context, member);
    if (!member.skill || !baseline || !(bump || waiting.includes(member))) continue;
    const version = bump?.newVersion ?? versionOf(member);
    if (version === baseline) continue;
    const outgoing = [...bumps, ...waiting].map((each) => each.name);
    const summary = tagsChange(await inherited.ofRelease(name, baseline), await inherited.ofSource(member, outgoing));
    if (!summary) continue;

    const type = leastBump(baseline, [{ field: "safety_tags", path: [], breaking: true, reason: summary }]);
    if (covers(bumpBetween(baseline, versionOf(member)), type)) continue;
    if (!bump) {
      throw new SkillError(
        "bump_too_small",
        `${name} needs a ${type} release after ${baseline}, and ${version} is none. ${summary} Add a changeset with "${name}": ${type}.`,
      );
    }
    implied.push({ id: `inherited:${name}`, summary, releases: [{ name, type }] });
    bumps = assemble();
  }
  return { bumps, implied };
}
