// Who a rollback reaches: sources in the repository, and releases that consumers install.
import semver from "semver";
import type { Member } from "../graph/member.js";
import { dependentsOf } from "../graph/queries.js";
import { reach } from "../graph/walk.js";
import { currentRelease, releasedRanges } from "./released.js";
import type { RollbackEntry } from "./rollback-entry.js";
import { publishable, type Shipment } from "./shipment.js";

export interface PublishedDependent {
  name: string;
  version: string;
}

/** A dependent that was released on the bad major. Its consumers keep that major, so only its source can break. */
export interface Stranded {
  name: string;
  /** Its last release that asks for the good version, if it has one. */
  goodVersion?: string;
}

export interface Dependents {
  sources: Member[];
  /** The current releases that will be installed with the version that the rollback publishes, directly or not. */
  published: PublishedDependent[];
  stranded: Stranded[];
}

export async function findDependents(shipment: Shipment, name: string, entry: RollbackEntry): Promise<Dependents> {
  const { workspace, registry } = shipment;
  // Every package is asked, because a release may need what its source no longer lists.
  const releases = new Map<string, { version: string; ranges: Map<string, string> }>();
  for (const member of publishable(workspace)) {
    const version = member.name !== name && currentRelease(shipment, member);
    if (version) releases.set(member.name, { version, ranges: await releasedRanges(shipment, member.name, version) });
  }
  const usersOf = (used: string): string[] => {
    const version = releases.get(used)?.version ?? entry.version;
    return [...releases].flatMap(([user, { ranges }]) => (asksFor(ranges, used, version) ? user : []));
  };

  const published: PublishedDependent[] = [];
  for (const user of entry.version === entry.restored ? [] : [...reach([name], usersOf).keys()].slice(1)) {
    const { version } = releases.get(user)!;
    if ((await registry.published(user)).versions.includes(version)) published.push({ name: user, version });
  }
  const stranded: Stranded[] = [];
  for (const [user, { version, ranges }] of releases) {
    if (!ranges.has(name) || asksFor(ranges, name, entry.version)) continue;
    if (!entry.withdrawn.some((bad) => asksFor(ranges, name, bad))) continue;
    stranded.push({
      name: user,
      goodVersion: await lastAsking(shipment, { name: user, version }, name, entry.version),
    });
  }
  return { sources: dependentsOf(workspace, name), published, stranded };
}

function asksFor(ranges: Map<string, string>, name: string, version: string): boolean {
  return ranges.has(name) && semver.satisfies(version, ranges.get(name)!);
}

async function lastAsking(
  shipment: Shipment,
  user: PublishedDependent,
  name: string,
  version: string,
): Promise<string | undefined> {
  for (const earlier of shipment.tagged.get(user.name)!.toReversed()) {
    if (semver.gte(earlier, user.version)) continue;
    if (!asksFor(await releasedRanges(shipment, user.name, earlier), name, version)) continue;
    if (!(await shipment.registry.version(user.name, earlier)).deprecated) return earlier;
  }
  return undefined;
}
