import { createShortlist, type Shortlist } from "@skills/agent";
import type { Listing, Skill } from "@skills/core";
import { sorted } from "../api/catalogue.js";
import type { StudioOptions } from "./options.js";
import { countIn, folded, type Query } from "./query.js";
import type { CatalogueView, SkillCard } from "./views.js";

interface Index {
  entries: { card: SkillCard; name: string; text: string }[];
  domains: string[];
  shortlist?: Shortlist<Skill>;
}

/** The runtime gives the same array until its skills change. */
const indexes = new WeakMap<readonly Listing[], Index>();

export async function catalogue({ runtime }: StudioOptions, query: Query): Promise<CatalogueView> {
  const listings = runtime.list({ safety: "open" });
  const index = indexes.get(listings) ?? indexes.set(listings, indexOf(listings)).get(listings)!;
  const found = query.q?.trim() ? await search(index, listings, query.q) : index.entries.map(({ card }) => card);
  const skills = found.filter(({ domain }) => !query.domain || domain === query.domain);
  return { total: skills.length, domains: index.domains, skills: skills.slice(0, countIn(query, "limit", 60)) };
}

export function cardOf({ skill, safety_tags: safetyTags, readOnly }: Listing): SkillCard {
  const { name, version, domain, description } = skill;
  return { name, version, kind: kindOf(skill), domain, description, safetyTags, readOnly };
}

export function kindOf({ steps }: Skill): SkillCard["kind"] {
  return steps ? "workflow" : "skill";
}

function indexOf(listings: readonly Listing[]): Index {
  const entries = sorted(listings).map((listing) => {
    const { name, description, tags = [], examples = [] } = listing.skill;
    return { card: cardOf(listing), name: folded(name), text: folded([description, ...tags, ...examples].join(" ")) };
  });
  return { entries, domains: [...new Set(entries.flatMap(({ card }) => card.domain ?? []))].sort() };
}

/** Names first, then what the agent's shortlist would find, then any text that holds a word that is half typed. */
async function search(index: Index, listings: readonly Listing[], typed: string): Promise<SkillCard[]> {
  const { entries } = index;
  index.shortlist ??= createShortlist(listings.map(({ skill }) => skill));
  const wanted = folded(typed);
  const byName = new Map(entries.map((entry) => [entry.card.name, entry]));
  const ranked = await index.shortlist.rank(typed, Math.max(1, entries.length));
  const found = new Set([
    ...entries.filter(({ name }) => name.includes(wanted)).sort((a, b) => a.name.length - b.name.length),
    ...ranked.map(({ skill }) => byName.get(skill.name)!),
    ...entries.filter(({ text }) => text.includes(wanted)),
  ]);
  return [...found].map(({ card }) => card);
}
