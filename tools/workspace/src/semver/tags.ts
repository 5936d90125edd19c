import semver from "semver";
import { git, historyOf } from "../git/git.js";

export function tagOf(name: string, version: string): string {
  return `${name}@${version}`;
}

/** The tagged versions of each package, lowest first. */
export async function readReleases(root: string): Promise<Map<string, string[]>> {
  const releases = new Map<string, string[]>();
  for (const tag of (await git(root, ["for-each-ref", "--format=%(refname:strip=2)", "refs/tags"])).split("\n")) {
    const [, name, version] = /^(.+)@(\d[^@]*)$/.exec(tag) ?? [];
    if (name && version && semver.valid(version)) releases.set(name, [...(releases.get(name) ?? []), version]);
  }
  for (const versions of releases.values()) versions.sort(semver.compare);
  return releases;
}

/**
 * The release to compare a package with: the one that package.json names, even if a higher one was rolled back.
 * A version that is bumped but not yet tagged is compared with the release below it.
 */
export function baselineOf(version: string, released: readonly string[]): string | undefined {
  return released.findLast((each) => semver.lte(each, version));
}

export interface History {
  root: string;
  depth: Awaited<ReturnType<typeof historyOf>>;
  releases: ReadonlyMap<string, readonly string[]>;
}

/** The releases that this clone knows of, and whether it can know them all. */
export async function readHistory(root: string): Promise<History> {
  const depth = await historyOf(root);
  return { root, depth, releases: depth === "none" ? new Map() : await readReleases(root) };
}
