// What the release tags say of a package, which may differ from its source.
import semver from "semver";
import { declaredIn } from "../graph/declared.js";
import type { Member } from "../graph/member.js";
import { packageJsonAt, pathAt } from "../semver/manifest-at.js";
import { baselineOf, tagOf } from "../semver/tags.js";
import type { Shipment } from "./shipment.js";

export type Tagged = Pick<Shipment, "root" | "workspace" | "tagged">;

export function currentRelease({ tagged }: Tagged, { name, packageJson }: Member): string | undefined {
  const version = semver.valid(packageJson?.version);
  return version ? baselineOf(version, tagged.get(name) ?? []) : undefined;
}

/** A package's package.json at any tag. The package may have moved or gone since. */
async function packageAt({ root, workspace }: Tagged, tag: string, name: string): Promise<Member["packageJson"]> {
  const path = await pathAt(root, tag, workspace.members.get(name) ?? { name, path: "." });
  return path ? packageJsonAt(root, tag, path) : undefined;
}

/** The range in which a release needs each of the repository's released packages, once installed. */
export async function releasedRanges(context: Tagged, name: string, version: string): Promise<Map<string, string>> {
  const tag = tagOf(name, version);
  const ranges = new Map<string, string>();
  for (const { field, target, range } of declaredIn(await packageAt(context, tag, name))) {
    if (field === "devDependencies" || !context.tagged.has(target)) continue;
    // Packing completed `workspace:^` and its like with the version of the time.
    const sign = semver.validRange(range) && range !== "*" ? undefined : range.replace(/[^~^]/g, "");
    ranges.set(target, sign === undefined ? range : `${sign}${(await packageAt(context, tag, target))?.version}`);
  }
  return ranges;
}
