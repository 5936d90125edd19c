// A skill runs with the safety tags of all that it calls, so a change in those breaks its callers as its own would.
import type { Manifest } from "@skills/core";
import semver from "semver";
import type { Member } from "../graph/member.js";
import { manifestAt } from "../semver/manifest-at.js";
import { tagOf } from "../semver/tags.js";
import { currentRelease, releasedRanges, type Tagged } from "./released.js";

/** Each answer is sorted, with no tag twice. */
interface InheritedTags {
  ofRelease(name: string, version: string): Promise<string[]>;
  /** Once the packages named in `outgoing` are released from their source. Any other stays at its last release. */
  ofSource(member: Member, outgoing: readonly string[]): Promise<string[]>;
}

export function readInheritedTags(context: Tagged): InheritedTags {
  const { root, workspace, tagged } = context;
  const carried = new Map<string, string[]>();

  /** What a release passes on: its own tags and those that it inherits. A library has no manifest, and passes on none. */
  async function carriedBy(name: string, version: string): Promise<string[]> {
    const tag = tagOf(name, version);
    if (!carried.has(tag)) {
      // Releases from different times may form a cycle.
      carried.set(tag, []);
      const located = workspace.members.get(name) ?? { name, path: "." };
      const manifest = await manifestAt(root, tag, located).catch(() => undefined);
      if (manifest) carried.set(tag, [...ownTags(manifest), ...(await ofRelease(name, version))]);
    }
    return carried.get(tag)!;
  }

  async function ofRelease(name: string, version: string): Promise<string[]> {
    const tags: string[] = [];
    for (const [dependency, range] of await releasedRanges(context, name, version)) {
      const installed = semver.maxSatisfying(tagged.get(dependency)!, range);
      if (installed) tags.push(...(await carriedBy(dependency, installed)));
    }
    return [...new Set(tags)].sort();
  }

  async function ofSource(member: Member, outgoing: readonly string[]): Promise<string[]> {
    const tags = new Set<string>();
    const reached = new Set(member.runtimeDependencies);
    for (const name of reached) {
      const dependency = workspace.members.get(name)!;
      if (!dependency.skill) continue;
      const version = currentRelease(context, dependency);
      const isReleased = version && version === dependency.packageJson?.version && !outgoing.includes(name);
      for (const tag of isReleased ? await carriedBy(name, version) : ownTags(dependency.skill.manifest)) tags.add(tag);
      if (!isReleased) for (const next of dependency.runtimeDependencies) reached.add(next);
    }
    return [...tags].sort();
  }

  return { ofRelease, ofSource };
}

/** How the tags differ, as a sentence. Undefined if they do not. */
export function tagsChange(before: readonly string[], after: readonly string[]): string | undefined {
  const [from, to] = [before, after].map((tags) => `[${tags.join(", ")}]`);
  return from === to ? undefined : `The safety tags that it inherits change from ${from} to ${to}.`;
}

/** Stating none differs from stating `[]`: a read-only run refuses it. */
function ownTags({ safety_tags }: Manifest): readonly string[] {
  return safety_tags ?? ["unstated"];
}
