import type { Caller } from "../caller.js";
import { instructionsOf } from "../load/skill-md/instructions.js";
import type { SafetyTag } from "../manifest/manifest.js";
import type { Entry } from "../registry/link.js";

export const SAFETY_LEVELS = ["open", "confirm", "read-only"] as const;
export type SafetyLevel = (typeof SAFETY_LEVELS)[number];

/** What a person is asked to approve. */
export interface Question {
  skill: string;
  version: string;
  /** Exactly what the skill will get. */
  input: unknown;
  safety_tags: readonly SafetyTag[];
  /** Why it is asked, when that is more than the skill's side effects. */
  reason?: string;
}

export interface ApprovalRequest extends Question {
  caller: Caller | undefined;
  /** Aborts if the run ends before there is an answer. */
  signal: AbortSignal;
}

/** `true` approves, and `"pause"` saves the run for `resume`. Anything else refuses. */
export type Approve = (request: ApprovalRequest) => boolean | "pause" | Promise<boolean | "pause">;

export function hasEffects(tags: readonly SafetyTag[]): boolean {
  return tags.includes("writes_data") || tags.includes("sends_message");
}

/** Whether its side effects are its own, not those of its steps, so that running it again would repeat them. */
export function actsItself({ skill, skills, ownTags }: Entry): boolean {
  return hasEffects(ownTags) && !skill.steps?.some((step) => hasEffects(skills.get(step.skill)!.tags));
}

export function isReadOnly({ tags, tagsStated }: Entry): boolean {
  return tagsStated && !hasEffects(tags);
}

/** A SKILL.md with scripts can still be read in a read-only run. They are a nested skill, which is refused by itself. */
export function suitsReadOnly(entry: Entry): boolean {
  return isReadOnly(instructionsOf(entry.skill) ? { ...entry, tags: entry.ownTags } : entry);
}

export function readsPrivate(tags: readonly SafetyTag[]): boolean {
  return tags.includes("reads_files") || tags.includes("reads_private");
}

/** Whether the skill's own code may see private data. A host's tool that states no tags, such as a database, may hold some. */
export function seesPrivate({ ownTags, tools }: Entry): boolean {
  for (const [name, tool] of tools) if (!tool.safety_tags && !["model", "agent", "http"].includes(name)) return true;
  return readsPrivate(ownTags);
}

/** Whether its output may hold more than what it made of its input. */
export function readsOutside(entry: Entry): boolean {
  if (!entry.tagsStated || entry.tags.includes("network") || seesPrivate(entry)) return true;
  return [...entry.skills.values()].some(readsOutside);
}
