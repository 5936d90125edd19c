import { type AgentSettings, createShortlist, type Match, type Scene, type Shortlist, type Why } from "@skills/agent";
import { membership, type WordGaps, wordGaps } from "@skills/agent/internal";
import type { Listing, Problem, RunOptions, Runtime, Skill } from "@skills/core";
import { listOf, messageOf } from "@skills/core/internal";
import { descriptionGaps } from "./description-gaps.js";

export interface WhyOptions
  extends Pick<AgentSettings, "shortlist" | "embedder" | "vectors">, Pick<RunOptions, "caller" | "safety"> {
  runtime: Runtime;
  /** What the loader and the runtime refused. */
  problems?: readonly Problem[];
  scene?: Scene;
}

export interface Ranked {
  name: string;
  rank: number;
  score: number;
  why: Why;
}

export interface WhyNotCalled {
  skill: string;
  request: string;
  loaded: boolean;
  /** Why it did not load, or is not offered to this run. */
  obstacles: string[];
  /** Absent when it is not offered, or shares nothing with the request. */
  ranked?: Ranked;
  /** How many skills are offered, and how many of them a model is shown. */
  offered: number;
  places: number;
  shown: boolean;
  /** The best of those above it. */
  outrankedBy: Ranked[];
  words?: WordGaps;
  /** What its description lacks, each with the fix. */
  lacks: string[];
  conclusion: string;
  warnings: string[];
}

const MOST_RIVALS = 5;

/** As long as the runtime's skills stay the same. */
const indexes = new WeakMap<readonly Listing[], { embedder: unknown; shortlist: Shortlist<Skill> }>();

/** Why the agent does not call this skill for this request, by today's skills. It calls no chat model, and leaves no trace. */
export async function whyNotCalled(name: string, request: string, options: WhyOptions): Promise<WhyNotCalled> {
  const { runtime, problems = [], caller, safety, scene, shortlist: places = 10 } = options;
  const visible = (await runtime.visible({ caller, safety })).map(({ skill }) => skill);
  const offered = scene ? visible.filter(membership(scene)) : visible;
  const skill = runtime.list({ safety: "open" }).find((listing) => listing.skill.name === name)?.skill;
  const blank = {
    skill: name,
    request,
    offered: offered.length,
    places,
    shown: false,
    outrankedBy: [],
    lacks: [],
    warnings: [],
  };
  if (!skill)
    return {
      ...blank,
      loaded: false,
      obstacles: whyNotLoaded(name, runtime, problems),
      conclusion: `${name} did not load.`,
    };
  const words = wordGaps(request, skill);
  const described = { ...blank, loaded: true, words, lacks: descriptionGaps(skill, request, words) };
  if (!offered.includes(skill)) {
    const obstacle = visible.includes(skill) ? "It is not in the scene." : await whyNotOffered(name, options);
    return { ...described, obstacles: [obstacle], conclusion: `${name} loaded, but is not offered. ${obstacle}` };
  }

  const warnings = new Set<string>();
  const allowed = new Set(offered);
  const rank = (limit: number): Promise<Match<Skill>[]> =>
    indexOf(options).rank(request, limit, {
      where: (each) => allowed.has(each),
      onWarning: (message) => warnings.add(message),
    });
  // The list that is shown makes room for suppliers, so it is not just the top of the whole ranking.
  const listed = (await rank(Math.max(places, 10))).slice(0, places);
  const top = new Set(listed.map((match) => match.skill));
  const ranking = [...listed, ...(await rank(offered.length)).filter((match) => !top.has(match.skill))];
  const at = ranking.findIndex((match) => match.skill === skill);
  const rankedAt = (place: number): Ranked => {
    const {
      skill: { name: its },
      score,
      why,
    } = ranking[place]!;
    return { name: its, rank: place + 1, score, why };
  };
  const outrankedBy = ranking
    .slice(0, Math.min(at === -1 ? Infinity : at, MOST_RIVALS))
    .map((_, place) => rankedAt(place));
  // As on the agent's shelf, free places go to any skill.
  const shown = [...new Set([...top, ...offered.slice(0, places)])].slice(0, places).includes(skill);
  const found = { ...described, obstacles: [], ranked: at === -1 ? undefined : rankedAt(at), shown, outrankedBy };
  return { ...found, conclusion: conclusionOf(found), warnings: [...warnings] };
}

function indexOf({ runtime, safety, embedder, vectors: store }: WhyOptions): Shortlist<Skill> {
  const all = runtime.list({ safety });
  const kept = indexes.get(all);
  if (kept && kept.embedder === embedder) return kept.shortlist;
  const shortlist = createShortlist(
    all.map(({ skill }) => skill),
    { embedder, store },
  );
  indexes.set(all, { embedder, shortlist });
  return shortlist;
}

function whyNotLoaded(name: string, runtime: Runtime, problems: readonly Problem[]): string[] {
  // A manifest that cannot be read has no name, but its folder has.
  const own = problems.filter(
    ({ skill, file = "" }) => skill === name || file.replaceAll("-", "_").split(/[\\/]/).includes(name),
  );
  if (own.length > 0) return own.map(({ message }) => message);
  const nameless = problems.filter(({ skill }) => !skill).map(({ message }) => message);
  try {
    runtime.get(name);
    return nameless;
  } catch (error) {
    return [messageOf(error), ...nameless];
  }
}

async function whyNotOffered(name: string, { runtime, caller }: WhyOptions): Promise<string> {
  if (await runtime.isDisabled(name)) return "It is on the disabled list.";
  if (!runtime.find(name, { caller })) return "The host's allow rule keeps it from this caller.";
  return "The run is read-only, and it has side effects or states no safety_tags.";
}

function conclusionOf({
  skill,
  ranked,
  shown,
  places,
  offered,
  outrankedBy,
  words,
}: Omit<WhyNotCalled, "conclusion">): string {
  const standing = ranked ? `ranks ${ranked.rank} of ${offered}` : "matches nothing in the request";
  if (!shown) return `${skill} ${standing}, and only ${places} are shown, so the model never sees it.`;
  const warned = words?.refused.length ? ` Its description says not to use it for: ${listOf(words.refused)}.` : "";
  if (ranked?.rank === 1) return `${skill} ranks first and is shown, so only the model can pass it over.${warned}`;
  const rivals =
    outrankedBy.length > 0
      ? ` The model may prefer ${listOf(
          outrankedBy.map(({ name }) => name),
          3,
        )}.`
      : "";
  return `${skill} is shown, but ${standing}.${rivals}${warned}`;
}
