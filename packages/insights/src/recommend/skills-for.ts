import type { Findable, Shortlist } from "@skills/agent";
import type { LoggedRequest } from "./requests.js";
import { unit, type Vector } from "./vectors.js";

const CONSIDERED = 5;
/** Below this fit, no skill covers a cluster. */
const LEAST_FIT = 0.18;
/** A skill is listed if it has this share of the best one's support. */
const RUNNER_UP = 0.6;

interface Vote {
  name: string;
  /** 1 for the request's best skill, and for one that the log shows was called. */
  support: number;
  /** How much of the request the skill's text explains. */
  coverage: number;
}

/** One request's skills, and the most of it that any of them explains. */
export interface Suited {
  vector: Vector;
  coverage: number;
}

export interface Serving {
  /** The best first. Empty when no skill covers the cluster. */
  skills: string[];
  /** From 0 to 1: how well the best skill explains the cluster's requests. */
  fit: number;
  /** For a cluster that no skill covers, the one that comes closest. */
  nearest?: string;
}

/** Lets requests vote for skills, by the shortlist's ranking and the calls that the log shows. */
export class Ballot {
  readonly #votes = new Map<LoggedRequest, Vote[]>();
  readonly #places: Map<string, number>;

  constructor(
    skills: readonly Findable[],
    private readonly shortlist: Shortlist<Findable>,
  ) {
    this.#places = new Map(skills.map(({ name }, at) => [name, at]));
  }

  async suitedTo(request: LoggedRequest): Promise<Suited> {
    const votes = await this.#votesOf(request);
    return {
      vector: unit(votes.map(({ name, support }) => [this.#places.get(name)!, support])),
      coverage: Math.max(0, ...votes.map(({ coverage }) => coverage)),
    };
  }

  async skillsFor(members: readonly LoggedRequest[]): Promise<Serving> {
    const totals = new Map<string, Vote>();
    for (const member of members) {
      for (const { name, support, coverage } of await this.#votesOf(member)) {
        const total = totals.get(name) ?? totals.set(name, { name, support: 0, coverage: 0 }).get(name)!;
        total.support += support / members.length;
        total.coverage += (support * coverage) / members.length;
      }
    }
    const ranked = [...totals.values()].sort((a, b) => b.support - a.support);
    const fit = Math.round((ranked[0]?.coverage ?? 0) * 1000) / 1000;
    if (fit < LEAST_FIT) return { skills: [], fit, nearest: ranked[0]?.name };
    const chosen = ranked.filter(({ support }) => support >= RUNNER_UP * ranked[0]!.support);
    return { skills: chosen.slice(0, CONSIDERED).map(({ name }) => name), fit };
  }

  async #votesOf(request: LoggedRequest): Promise<Vote[]> {
    if (!this.#votes.has(request)) this.#votes.set(request, await this.#cast(request));
    return this.#votes.get(request)!;
  }

  async #cast({ text, calls }: LoggedRequest): Promise<Vote[]> {
    const called = [...(calls?.keys() ?? [])].filter((name) => this.#places.has(name)).sort();
    if (called.length > 0) return called.map((name) => ({ name, support: 1, coverage: 1 }));
    const matches = (await this.shortlist.rank(text, CONSIDERED)).filter(({ score }) => score > 0);
    // About half of the pairs of characters in Chinese straddle two words, and no skill can hold those.
    const scale = 1 + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / text.length;
    return matches.map(({ skill, score, coverage }) => ({
      name: skill.name,
      support: (score / matches[0]!.score) ** 3,
      coverage: Math.min(1, coverage * scale),
    }));
  }
}
