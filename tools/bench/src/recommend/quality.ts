import { createShortlist } from "@skills/agent";
import { sha256 } from "@skills/core/internal";
import { type Cluster, recommend, type RecommendOptions, Requests } from "@skills/insights";
import type { RoutingSet } from "../routing/sets.js";
import { agreement, countsOf } from "./score.js";

/** One row of the table. The labels are read only to score. */
export async function qualityOf(
  { name, skills, cases }: RoutingSet,
  options: RecommendOptions = {},
): Promise<string[]> {
  const [requests, labels] = [new Requests(), new Map<string, string[]>()];
  for (const each of cases) {
    requests.add(each.request);
    const alone = new Requests();
    alone.add(each.request);
    labels.set([...alone][0]!.text, each.skills);
  }
  const texts = [...labels.keys()];
  const truth = texts.map((text) => labels.get(text)!.toSorted().join());
  const scored = (found: unknown[]): string =>
    Object.values(agreement(found, truth))
      .map((value) => value.toFixed(2))
      .join(" / ");
  const mainSkill = ({ members }: Cluster): string =>
    [...countsOf(members!.flatMap((text) => labels.get(text)!))].sort((a, b) => b[1] - a[1])[0]![0];
  const share = (some: unknown[], all: unknown[]): string => `${some.length}/${all.length}`;

  const { clusters } = await recommend(requests, skills, { ...options, members: true });
  const ids = new Map(clusters.flatMap(({ id, members }) => members!.map((text) => [text, id])));
  const covered = clusters.filter((cluster) => cluster.skills.length > 0);
  const shortlist = createShortlist(skills);
  const bySkill = await Promise.all(texts.map(async (text, at) => (await shortlist.find(text, 1))[0]?.name ?? at));

  /** With only some of the skills: the gaps, the clusters flagged, and those that are both. */
  async function gaps(quartersKept: number[]): Promise<string> {
    const kept = skills.filter((skill) => quartersKept.includes(parseInt(sha256(skill.name).slice(0, 4), 16) % 4));
    const after = (await recommend(requests, kept, { ...options, members: true })).clusters;
    const orphans = after.filter((cluster) => !kept.some((skill) => skill.name === mainSkill(cluster)));
    const flagged = after.filter((cluster) => cluster.skills.length === 0);
    const caught = flagged.filter((cluster) => orphans.includes(cluster));
    return `${share(caught, orphans)}, ${share(caught, flagged)}`;
  }
  return [
    name,
    scored(texts.map((text, at) => ids.get(text) ?? -at)),
    scored(bySkill),
    share(covered, clusters),
    share(
      covered.filter((cluster) => cluster.skills.includes(mainSkill(cluster))),
      covered,
    ),
    await gaps([1, 2, 3]),
    await gaps([0]),
  ];
}

/** As in a real log, where each intent comes again and again. The whole catalogue stays. */
export function frequentOf(set: RoutingSet): RoutingSet[] {
  const counts = countsOf(set.cases.map(({ skills }) => skills.join()));
  const cases = set.cases.filter(({ skills }) => counts.get(skills.join())! >= 10);
  return cases.length >= 100 ? [{ ...set, name: `${set.name}, frequent`, cases }] : [];
}
