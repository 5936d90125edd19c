import { link } from "./link.js";
import type { LoggedRequest } from "./requests.js";
import type { Suited } from "./skills-for.js";
import { dotsWith, sumOf, unit, type Vector, type Vocabulary } from "./vectors.js";

/** Linking compares every pair, so it takes this many requests at a time, and the rest join the nearest group. */
const SAMPLE = 2500;
const ROUNDS = 6;
const CENTRE_TERMS = 60;
/** The mean similarity at which groups join, without an embedder and with one. */
const [LEAST, LEAST_WITH_MEANING] = [0.14, 0.2];
/** The share of a similarity that goes to an embedder, and the share of the rest that goes to the skills. */
const [MEANING, SKILLS] = [0.5, 0.25];
/** Once different skills explain this much of two requests, the words that they share count for nothing. */
const SURE = 1 / 3;

export interface Evidence {
  vocabulary: Vocabulary;
  /** The skills that suit a request. They join wordings that share no word, and part intents that share many. */
  skillsOf(request: LoggedRequest): Promise<Suited>;
  embed?(texts: string[]): Promise<ArrayLike<number>[]>;
}

/** Groups of requests with one intent. The requests must come in an order that makes any start a fair sample. */
export async function cluster(requests: readonly LoggedRequest[], evidence: Evidence): Promise<LoggedRequest[][]> {
  const all: LoggedRequest[][] = [];
  let left = requests;
  for (let round = 0; round < ROUNDS && left.length > 0; round++) {
    const sample = left.slice(0, SAMPLE);
    const words = sample.map(({ text }) => evidence.vocabulary.vectorOf(text));
    const linked = link(await similarities(sample, words, evidence), evidence.embed ? LEAST_WITH_MEANING : LEAST);
    const groups = linked.map((group) => group.map((at) => sample[at]!));
    const nearest = nearestOf(linked.map((group) => group.map((at) => words[at]!)));
    left = left.slice(SAMPLE).filter((request) => {
      const group = groups[nearest(evidence.vocabulary.vectorOf(request.text))];
      group?.push(request);
      return !group;
    });
    all.push(...groups);
  }
  return [...all, ...left.map((request) => [request])];
}

async function similarities(
  sample: LoggedRequest[],
  words: Vector[],
  { skillsOf, embed }: Evidence,
): Promise<Float32Array[]> {
  const suited: Suited[] = [];
  for (const request of sample) suited.push(await skillsOf(request));
  const [byWords, bySkills] = [dotsWith(words), dotsWith(suited.map(({ vector }) => vector))];
  // One stray word in common with a skill says little, either way.
  const trust = suited.map(({ coverage }) => Math.min(1, Math.sqrt(2 * coverage)));
  const sure = suited.map(({ coverage }) => Math.min(1, coverage / SURE));
  const share = embed ? 1 - MEANING : 1;
  const agreement = new Float32Array(sample.length);
  const rows = sample.map((_, at) => {
    const row = new Float32Array(sample.length);
    byWords(words[at]!, row);
    bySkills(suited[at]!.vector, agreement.fill(0));
    for (let other = 0; other < row.length; other++) {
      const apart = sure[at]! * sure[other]! * (1 - agreement[other]!);
      const together = trust[at]! * trust[other]! * agreement[other]!;
      row[other] = share * ((1 - SKILLS) * row[other]! * (1 - apart) + SKILLS * together);
    }
    return row;
  });
  const meanings = embed ? centred(await embed(sample.map(({ text }) => text))) : [];
  for (const [at, one] of meanings.entries()) {
    for (let other = 0; other < at; other++) {
      const two = meanings[other]!;
      let dot = 0;
      for (let place = 0; place < one.length; place++) dot += one[place]! * two[place]!;
      rows[other]![at] = rows[at]![other]! += MEANING * dot;
    }
  }
  return rows;
}

/** Models differ in how alike they find unrelated texts. Without the mean, that is near 0 for all of them. */
function centred(vectors: ArrayLike<number>[]): Float32Array[] {
  const mean = Float32Array.from(
    vectors[0]!,
    (_, at) => vectors.reduce((sum, one) => sum + one[at]!, 0) / vectors.length,
  );
  return vectors.map((vector) => {
    const moved = mean.map((middle, at) => vector[at]! - middle);
    const length = Math.hypot(...moved) || 1;
    return moved.map((value) => value / length);
  });
}

/** Gives the group whose centre is nearest among those that a request is close enough to, or -1. */
function nearestOf(groups: readonly Vector[][]): (vector: Vector) => number {
  const centres = groups.map((members) => [...sumOf(members)].sort((a, b) => b[1] - a[1]).slice(0, CENTRE_TERMS));
  const tightness = centres.map((centre, at) => Math.hypot(...centre.map(([, sum]) => sum)) / groups[at]!.length);
  const addDots = dotsWith(centres.map(unit));
  const dots = new Float32Array(groups.length);
  return (vector) => {
    addDots(vector, dots.fill(0));
    let [best, most] = [-1, 0];
    for (let at = 0; at < dots.length; at++)
      if (dots[at]! > most && dots[at]! * tightness[at]! >= LEAST / 2) [best, most] = [at, dots[at]!];
    return best;
  };
}
