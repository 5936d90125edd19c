import { type Listing, SkillError } from "@skills/core";
import { clip } from "@skills/core/internal";
import { jsonReply, jsonTextReply, type Reply } from "../exchange.js";
import type { Visit } from "./options.js";

/** The runtime gives the same array until its skills change, unless a rule narrows it. */
const lists = new WeakMap<readonly Listing[], Uint8Array>();
const lines = new WeakMap<Listing, string>();

export function visibleSkills({ api: { runtime }, caller }: Visit): Promise<readonly Listing[]> {
  return runtime.visible({ caller });
}

/** The runtime's own errors would show a hidden skill: by its name, as a suggestion, or by its contract. */
export function findSkill({ api: { runtime }, subject, caller }: Visit): Listing {
  const listing = runtime.find(subject, { caller });
  if (listing) return listing;
  throw new SkillError("not_found", `There is no skill named "${clip(subject, 100)}". GET /skills lists them.`);
}

export async function listSkills(visit: Visit): Promise<Reply> {
  const listings = await visibleSkills(visit);
  if (!lists.has(listings)) lists.set(listings, Buffer.from(`{"skills":[${sorted(listings).map(lineOf).join()}]}`));
  return jsonTextReply(200, lists.get(listings)!);
}

export function showSkill(visit: Visit): Reply {
  const listing = findSkill(visit);
  const { instruction, examples, timeout, inputs, output } = listing.skill;
  return jsonReply(200, { ...summaryOf(listing), instruction, examples, timeout, inputs, output });
}

export function sorted(listings: readonly Listing[]): Listing[] {
  return listings.toSorted((a, b) => (a.skill.name < b.skill.name ? -1 : 1));
}

function lineOf(listing: Listing): string {
  let line = lines.get(listing);
  if (line === undefined) lines.set(listing, (line = JSON.stringify(summaryOf(listing))));
  return line;
}

/** Where a skill's files are, and how it works inside, is the host's business. */
function summaryOf({ skill: { name, version, domain, description, tags }, safety_tags, readOnly }: Listing): object {
  return { name, version, domain, description, tags, safety_tags, readOnly };
}
