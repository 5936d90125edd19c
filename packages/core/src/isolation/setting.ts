import { SkillError } from "../errors.js";
import { isRecord, own, show } from "../json.js";
import { suggest } from "../nearest.js";
import type { Catalogue } from "../registry/catalogue.js";
import { withCalled } from "../registry/link.js";
import { PARTS, type Skill } from "../skill.js";

type IsolationMode = NonNullable<Skill["isolation"]>;

/** One mode for every folder and package whose manifest names none, or a mode for each skill, by name. */
export type Isolation = IsolationMode | Readonly<Record<string, IsolationMode>>;

/** A slip must not quietly leave a skill in the host. */
export function checkIsolation(setting: Isolation | undefined, { registry }: Catalogue): void {
  if (setting === undefined) return;
  const named = isRecord(setting) ? Object.entries(setting) : [];
  for (const [name, mode] of isRecord(setting) ? named : [["", setting]]) {
    if (mode === "worker" || mode === "none") continue;
    throw new SkillError(
      "invalid_options",
      `isolation${name && "."}${name} is ${show(mode)}, but must be worker or none.`,
    );
  }
  const involved = withCalled(registry.entries.values());
  const names = [...involved.map(({ skill }) => skill), ...registry.refused.keys()].map(({ name }) => name);
  const [unknown] = named.find(([name]) => !names.includes(name)) ?? [];
  if (unknown)
    throw new SkillError(
      "invalid_options",
      `isolation names ${unknown}, which is no skill here.${suggest(unknown, names)}`,
    );
}

export function isIsolated(skill: Skill, setting: Isolation | undefined): boolean {
  if (typeof setting === "object") return (own(setting, skill.name) ?? skill.isolation) === "worker";
  return (skill.isolation ?? (skill[PARTS].home && setting)) === "worker";
}
