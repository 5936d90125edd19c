import { SkillError } from "../errors.js";
import { nearestNames, suggest } from "../nearest.js";
import { clip } from "../text.js";
import type { Entry, Registry } from "./link.js";

export function findEntry({ entries, refused }: Registry, name: string): Entry {
  const entry = entries.get(name);
  if (entry) return entry;
  const problem = [...refused.values()].find(({ skill }) => skill === name);
  if (problem) throw new SkillError(problem.code, problem.message, { skill: name });
  const wanted = clip(String(name), 100);
  const nearest = nearestNames(wanted, entries.keys());
  const message = `There is no skill named "${wanted}".${suggest(wanted, nearest)}`;
  throw new SkillError("not_found", message, { skill: wanted, details: { nearest } });
}
