import { createShortlist, type Findable, type ShortlistOptions } from "@skills/agent";
import { redact } from "@skills/core";
import { checkCounts, sha256 } from "@skills/core/internal";
import { cluster } from "./cluster.js";
import { describe } from "./describe.js";
import type { LoggedRequest } from "./requests.js";
import { Ballot, type Serving } from "./skills-for.js";
import { Vocabulary } from "./vectors.js";

/** A cluster is described and matched by this many of its requests. */
const WITNESSES = 30;

export interface RecommendOptions {
  /** Fewer requests than this make no cluster. Default: 2. */
  minSize?: number;
  /** Clusters by meaning as well as by words. It receives up to 15,000 of the requests. */
  embedder?: ShortlistOptions["embedder"];
  /** Gives each cluster all of its distinct requests. */
  members?: boolean;
}

export interface Cluster extends Serving {
  /** From 1, the largest first. */
  id: number;
  label: string;
  /** Repeats count. */
  size: number;
  samples: string[];
  /** Tools that the log shows were called, and that are no skill here. */
  otherTools: string[];
  members?: string[];
}

export interface Recommendation {
  requests: number;
  distinct: number;
  clusters: Cluster[];
  /** The ids of the clusters that no skill covers. */
  uncovered: number[];
  /** Requests with too few others like them. */
  unclustered: number;
}

/** Clusters requests by intent, and finds each cluster's skills. The order of the requests does not matter. */
export async function recommend(
  logged: Iterable<LoggedRequest>,
  skills: readonly Findable[],
  { minSize = 2, embedder, members }: RecommendOptions = {},
): Promise<Recommendation> {
  checkCounts({ minSize });
  // Sorting by digest shuffles them, and always in the same way.
  const requests = Array.from(logged, (request) => ({
    request,
    digest: parseInt(sha256(request.text).slice(0, 13), 16),
  }))
    .sort((a, b) => a.digest - b.digest)
    .map(({ request }) => request);
  const vocabulary = new Vocabulary(requests.map(({ text }) => text));
  const ballot = new Ballot(skills, createShortlist(skills));
  const groups = await cluster(requests, {
    vocabulary,
    skillsOf: (request) => ballot.suitedTo(request),
    embed: embedder && ((texts) => embedder.embed(texts.map((text) => redact(text).slice(0, 400)))),
  });

  const sized = groups.map((group) => ({ group, size: sizeOf(group) })).filter(({ size }) => size >= minSize);
  const names = new Set(skills.map(({ name }) => name));
  const clusters: Cluster[] = [];
  for (const { group, size } of sized.sort((a, b) => b.size - a.size)) {
    const witnesses = witnessesOf(group);
    const tools = new Set(witnesses.flatMap(({ calls }) => [...(calls?.keys() ?? [])]));
    clusters.push({
      id: clusters.length + 1,
      size,
      ...describe(witnesses, vocabulary),
      ...(await ballot.skillsFor(witnesses)),
      otherTools: [...tools].filter((name) => !names.has(name)).sort(),
      ...(members && { members: group.map(({ text }) => text) }),
    });
  }
  return {
    requests: sizeOf(requests),
    distinct: requests.length,
    clusters,
    uncovered: clusters.filter((each) => each.skills.length === 0).map(({ id }) => id),
    unclustered: clusters.reduce((left, { size }) => left - size, sizeOf(requests)),
  };
}

const sizeOf = (group: readonly LoggedRequest[]): number => group.reduce((sum, { count }) => sum + count, 0);

/** Evenly spread, since those that linked first are the most alike. */
function witnessesOf(group: readonly LoggedRequest[]): LoggedRequest[] {
  const length = Math.min(group.length, WITNESSES);
  return Array.from({ length }, (_, at) => group[Math.floor((at * group.length) / length)]!);
}
