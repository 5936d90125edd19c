import { own } from "../json.js";
import type { SafetyTag } from "../manifest/manifest.js";
import type { Problem } from "../problem.js";
import { disabledBy } from "../run/disabled.js";
import { isReadOnly, type SafetyLevel, suitsReadOnly } from "../run/safety.js";
import type { Skill } from "../skill.js";
import { type HostTools, type Tool, type ToolFactory, toTool } from "../tool.js";
import { type Entry, link, type Registry } from "./link.js";

/** A registered skill, with what it inherits from the skills and tools that it calls. */
export interface Listing {
  skill: Skill;
  safety_tags: readonly SafetyTag[];
  /** No side effects, and every skill involved states its tags. */
  readOnly: boolean;
}

export function listingOf(entry: Entry): Listing {
  return { skill: entry.skill, safety_tags: entry.tags, readOnly: isReadOnly(entry) };
}

const MOST_LISTINGS = 8;

/** A runtime's skills and tools. An update swaps the whole registry, so a run keeps the one that it began with. */
export class Catalogue {
  registry: Registry;
  #skills: readonly Skill[];
  readonly #listings = new Map<string, readonly Listing[]>();
  readonly #hostTools: HostTools;
  readonly #packagedTools = new Map<ToolFactory, Tool>();

  constructor(skills: readonly Skill[], tools: HostTools) {
    this.#hostTools = { ...tools };
    this.#skills = [...skills];
    this.registry = link(skills, this.findTool);
  }

  readonly findTool = (name: string, packaged: ToolFactory | undefined): Tool | undefined => {
    const supplied = own(this.#hostTools, name);
    if (supplied !== undefined) return toTool(supplied);
    if (packaged && !this.#packagedTools.has(packaged)) this.#packagedTools.set(packaged, toTool(packaged()));
    return packaged && this.#packagedTools.get(packaged);
  };

  /** The same array until the skills or the disabled list change, so that an index can be kept for it. */
  list(safety: SafetyLevel | undefined, disabled: readonly string[] = []): readonly Listing[] {
    const readOnly = safety === "read-only";
    const key = JSON.stringify([readOnly, disabled]);
    if (!this.#listings.has(key)) {
      if (this.#listings.size >= MOST_LISTINGS) this.#listings.clear();
      const enabled = [...this.registry.entries.values()].filter(({ skill }) => !disabledBy(disabled, skill));
      this.#listings.set(key, enabled.filter((entry) => !readOnly || suitsReadOnly(entry)).map(listingOf));
    }
    return this.#listings.get(key)!;
  }

  /** Changes nothing if that would refuse a skill which is not refused now, and returns why. */
  update(add: readonly Skill[], removeSources: readonly string[]): Problem[] {
    const replaced = new Set([...removeSources, ...add.map(({ source }) => source)]);
    const skills = [...this.#skills.filter(({ source }) => !replaced.has(source)), ...add];
    const registry = link(skills, this.findTool);
    const problems = [...registry.refused].filter(([skill]) => !this.registry.refused.has(skill));
    if (problems.length > 0) return problems.map(([, problem]) => problem);
    this.registry = registry;
    this.#skills = skills;
    this.#listings.clear();
    return [];
  }
}
