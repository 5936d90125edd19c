import semver from "semver";

const BUMPS = ["none", "patch", "minor", "major"] as const;
export type Bump = (typeof BUMPS)[number];

export function covers(claimed: Bump, needed: Bump): boolean {
  return BUMPS.indexOf(claimed) >= BUMPS.indexOf(needed);
}

export function highest(bumps: readonly Bump[]): Bump {
  return BUMPS.findLast((bump) => bumps.includes(bump)) ?? "none";
}

/** The bump that leads from one version to a later one. */
export function bumpBetween(from: string, to: string): Bump {
  if (from === to) return "none";
  if (semver.major(from) !== semver.major(to)) return "major";
  return semver.minor(from) === semver.minor(to) ? "patch" : "minor";
}
