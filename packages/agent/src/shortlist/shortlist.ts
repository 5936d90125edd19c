import { SkillError } from "@skills/core";
import { LONGEST_DELAY } from "@skills/core/internal";
import { blend, type Scored, totalsOf } from "./blend.js";
import { fieldsOf } from "./fields.js";
import { createMatch } from "./match.js";
import { createMeaning } from "./meaning.js";
import { bestOf, leadersOf, withGuests } from "./places.js";
import { queriesOf } from "./request.js";
import { createSuppliers } from "./suppliers.js";
import type { Findable, Match, RankOptions, Shortlist, ShortlistOptions, Why } from "./types.js";
import { partServed, sharedWords } from "./why.js";
import { createWordIndex } from "./word-index.js";

/** A skill brings its suppliers along if it scores this share of the best, or is the best for a part. */
const CHOSEN = 0.5;

/** Ranks skills for a request by their words and, given an embedder, their meaning. It calls no chat model. */
export function createShortlist<T extends Findable>(given: readonly T[], options: ShortlistOptions = {}): Shortlist<T> {
  const { embedder, store, embedTimeoutMs = 10_000, onWarning = () => {} } = options;
  if (!(embedTimeoutMs > 0 && embedTimeoutMs <= LONGEST_DELAY)) {
    throw new SkillError("invalid_options", `embedTimeoutMs is ${embedTimeoutMs}. Give milliseconds, such as 10000.`);
  }
  if (typeof given !== "object" || !(Symbol.iterator in Object(given))) {
    throw new SkillError("invalid_options", "Give a list of skills, each with a name and a description.");
  }
  const skills = [...given];
  const catalogue = skills.map(fieldsOf);
  const index = createWordIndex(catalogue);
  const suppliersOf = createSuppliers(skills);
  const meaning = embedder && createMeaning(catalogue, embedder, store, embedTimeoutMs);

  async function rank(
    request: string,
    limit = 10,
    { signal, where, onWarning: warn = onWarning }: RankOptions<T> = {},
  ): Promise<Match<T>[]> {
    if (typeof request !== "string") throw new SkillError("invalid_input", "The request must be text.");
    if (!(limit >= 0) || Math.floor(limit) !== limit) {
      const shown = typeof limit === "number" ? limit : JSON.stringify(limit);
      throw new SkillError("invalid_options", `The limit is ${shown}. Give a whole number of skills, such as 10.`);
    }
    signal?.throwIfAborted();
    const queries = queriesOf(request, index.knows);
    const hidden = where ? hiddenBy(where, skills) : [];
    if (!queries[0]!.text || limit === 0 || hidden.length === skills.length) return [];

    const closeness = await meaning?.compare(queries, { signal, warn });
    const scoreQueries = (): Scored[] => blend(queries, index, skills.length, hidden, closeness);
    const byQuery = scoreQueries();
    const scores = totalsOf(byQuery);
    const best = bestOf(scores, limit);
    const leaders = leadersOf(byQuery.slice(1), best);
    const ranked = withGuests(best, leaders, limit);

    const terms = [...new Set(queries[0]!.terms)];
    const isStrong = (at: number, place: number): boolean =>
      place < limit / 2 && scores[at]! >= CHOSEN * scores[ranked[0]!]!;
    const chosen = ranked.filter((at, place) => leaders.includes(at) || isStrong(at, place));
    const suppliers = suppliersOf({ chosen, scores, hidden, terms });
    // A name in common is weaker evidence than the request's own words, so suppliers push out only a third of the list.
    const room = Math.max(limit - ranked.length, Math.ceil(limit / 3));
    const newcomers = [...suppliers.keys()].filter((at) => !ranked.includes(at)).slice(0, room);
    const listed = withGuests(ranked, [...chosen, ...ranked.filter((at) => suppliers.has(at)), ...newcomers], limit);

    function explain(at: number): Why {
      const query = partServed(scoreQueries(), at);
      return {
        terms: sharedWords(queries[0]!.text, catalogue[at]!),
        ...(query > 0 && { part: queries[query]!.text }),
        ...(closeness && { similarity: closeness[query]!.similarities[at]! }),
        ...(suppliers.has(at) && { supplies: suppliers.get(at) }),
      };
    }
    const coverage = index.coverageOf(terms);
    return listed.map((at) =>
      createMatch({ skill: skills[at]!, score: scores[at]!, coverage: coverage(at) }, () => explain(at)),
    );
  }

  return {
    rank,
    find: async (...query) => (await rank(...query)).map(({ skill }) => skill),
    prepare: async ({ signal } = {}) => meaning?.prepare({ signal, warn: onWarning }),
  };
}

function hiddenBy<T>(where: (skill: T) => unknown, skills: readonly T[]): number[] {
  const hidden: number[] = [];
  for (let at = 0; at < skills.length; at++) {
    const passes = where(skills[at]!);
    // A promise would count as true, and so list every skill.
    if (passes instanceof Promise)
      throw new SkillError("invalid_options", "where must not be async. Return a boolean.");
    if (!passes) hidden.push(at);
  }
  return hidden;
}
