import type { Listing, Skill, Store, ToolSpec, Workbench } from "@skills/core";
import type { Embedder } from "@skills/model";
import type { Offered } from "./scene.js";
import { createShortlist } from "./shortlist/shortlist.js";
import type { Match, Shortlist } from "./shortlist/types.js";

export const FIND_SKILLS = "find_skills";
const FIND_SPEC: ToolSpec = Object.freeze({
  name: FIND_SKILLS,
  description: "Looks for other tools. Use it only when none of these can do what is asked.",
  parameters: {
    type: "object",
    properties: { query: { type: "string", description: "What the tool should do" } },
    required: ["query"],
  } as const,
});

export interface ShelfOptions {
  /** The most skills that the model is shown. Default: 10. */
  shortlist?: number;
  /** Blends meaning into the ranking. Default: the one that the environment names, if any. */
  embedder?: Embedder;
  /** Keeps the embedder's vectors, so that a restart need not make them again. */
  vectors?: Store;
}

/** The skills that the model is shown during one request. */
export interface Shelf {
  /** Best first. When all the skills are shown they go by name, so that every request has the same prompt to cache. */
  shown: readonly Skill[];
  /** The tool for searching again, when some skills are not shown. */
  readonly tools: ToolSpec[];
  rank(request: string, limit?: number): Promise<Match<Skill>[]>;
  /** Embeds the catalogue, however long that takes. */
  prepare(): Promise<void>;
  named(name: string): Skill | undefined;
  /** Shows the first of these, and then any others while there is room. */
  show(skills: readonly Skill[]): void;
  /** Shows the best skills for the model's own words, and says which. */
  search(query: string): Promise<string>;
}

/** Providers take 128 tools, and three are the agent's own. */
const MOST_SHOWN = 125;
/** The share of the shelf that a new search or a follow-up leaves to the skills already in use. */
export const KEPT_SHARE = 0.3;

// The runtime hands out the same list until its skills change, so an index lives exactly as long as it is right.
const indexes = new WeakMap<readonly Listing[], Map<string | undefined, Shortlist<Skill>>>();

export function openShelf(workbench: Workbench, { all, visible }: Offered, options: ShelfOptions): Shelf {
  const { embedder, vectors: store } = options;
  const size = Math.min(options.shortlist ?? 10, MOST_SHOWN);
  const allowed = visible === all ? undefined : new Set(visible.map(({ skill }) => skill));

  function shortlist(): Shortlist<Skill> {
    const kept = indexes.get(all) ?? indexes.set(all, new Map()).get(all)!;
    const key = embedder?.name;
    if (!kept.has(key)) {
      const skills = all.map(({ skill }) => skill);
      kept.set(key, createShortlist(skills, { embedder, store }));
    }
    return kept.get(key)!;
  }

  function rank(request: string, limit = Math.max(size, 10)): Promise<Match<Skill>[]> {
    return shortlist().rank(request, limit, {
      where: allowed && ((skill) => allowed.has(skill)),
      signal: embedder && workbench.signal,
      onWarning: (message) => workbench.warn("The shortlist", message),
    });
  }

  function show(skills: readonly Skill[]): void {
    // A skill may suit a request with which it shares no word, so free places go to any.
    const shown = [...new Set([...skills, ...visible.slice(0, size).map(({ skill }) => skill)])].slice(0, size);
    const leftOut = visible.length - shown.length;
    if (leftOut === 0) shown.sort((a, b) => (a.name < b.name ? -1 : 1));
    shelf.shown = shown;
    workbench.emit({ type: "skills.shown", skills: shown.map(({ name }) => name), leftOut });
  }

  const shelf: Shelf = {
    shown: [],
    tools: visible.length > size ? [FIND_SPEC] : [],
    rank,
    prepare: () => shortlist().prepare({ signal: workbench.signal }),
    named: (name) => visible.find(({ skill }) => skill.name === name)?.skill,
    show,
    async search(query) {
      const found = (await rank(query, size - Math.floor(size * KEPT_SHARE))).map(({ skill }) => skill);
      if (found.length === 0) return "No tool matches. Try other words or another language, or answer without one.";
      show([...found, ...shelf.shown]);
      return `These tools are offered now: ${found.map(({ name }) => name).join(", ")}. If none fits, say so.`;
    },
  };
  return shelf;
}
