// Whether notes bear a claim out. Code cannot judge meaning, so a claim may shorten, join and reorder its notes, and
// little else. A refusal costs only style, since the notes' own words take the claim's place.
import { UNDONE } from "../sections.js";
import { isChinese, isHan, sentencesOf, stem, tokensOf } from "../words.js";
import type { Note } from "./notes.js";

export type Verdict = "supported" | "translated" | "unsupported";

const FIGURE =
  /(?:(?<!\w)[-−])?[$€£¥]?\d+(?:[.,]\d+)*(?: ?(?:%|[kmb]n?\b|ms\b|[万亿千]))?|[零一二两三四五六七八九十百千万亿]{2,}|[二两三四五六七八九十]/gi;
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const SPELLED = new RegExp(String.raw`\b(?:${NUMBER_WORDS.join("|")})\b`, "gi");
const DENIAL = /\b(?:not|no|never|none|without|cannot|unable|fail(?:ed|s)? to|yet to)\b|n['’]t\b|[不没沒未无無]/i;
const DOUBT =
  /\b(?:(?<!\d )may(?! \d)|might|could|if|unless|maybe|probably|likely|almost|nearly|hopes?|expect(?:s|ed)?)\b|可能|如果|预计|也许|有望|几乎|基本/i;
const FUTURE =
  /\b(?:will|plans? to|planned|going to|next week|needs? to|should|must)\b|下[周週]|计划|打算|将[于在会]|需要/i;
const JOINT = /[，；]|[,;] |\b(?:and|but|while|whereas)\b/i;
/** The only words that a claim may add. */
const LINKING = new Set(
  tokensOf(
    "a an the and of to in on at for from by with as that which this is are was were be been has have had it its s we " +
      "our team also now week 的了在是和与及并将把对为于本周",
  ).map(stem),
);
/** These may be added to a plan. */
const PLANNING = new Set(tokensOf("will plan next 下计划").map(stem));

export function judge(claim: string, notes: readonly Note[], topic: string, isPlan: boolean): Verdict {
  const said = notes.map(({ text }) => text);
  const setting = [topic, ...notes.flatMap(({ context }) => context)].join("\n");
  if (isChinese(claim) !== isChinese(said.join(" "))) {
    const known = new Set(stemsOf(`${said.join(" ")} ${setting}`));
    const names = isChinese(claim) ? stemsOf(claim).filter((word) => !isHan(word)) : namesIn(claim).slice(1);
    const isSound = names.every((name) => known.has(name)) && keepsTone(claim, said.join(" "), isPlan);
    return isSound && figuresIn(claim).every((figure) => figuresIn(said.join(" ")).includes(figure))
      ? "translated"
      : "unsupported";
  }

  // Clause by clause against single sentences, so that one note's name cannot be joined to another's deed.
  const sentences = said.flatMap(sentencesOf);
  const given = new Set(stemsOf(setting));
  const isFree = (word: string): boolean => LINKING.has(word) || (isPlan && PLANNING.has(word));
  const holds = (part: string): boolean => sentences.some((sentence) => follows(part, sentence, given, isFree, isPlan));
  const hasContent = stemsOf(claim).some((word) => !isFree(word) && !given.has(word));
  return hasContent && (holds(claim) || claim.split(/(?<=[.!?;]) |[。；，]|,? and |, /).every(holds))
    ? "supported"
    : "unsupported";
}

function follows(
  part: string,
  sentence: string,
  given: Set<string>,
  isFree: (word: string) => boolean,
  isPlan: boolean,
): boolean {
  const words = stemsOf(sentence);
  const own = stemsOf(part).filter((word) => !isFree(word) && (words.includes(word) || !given.has(word)));
  if (own.length === 0 && figuresIn(part).length === 0) return true;
  // In Chinese nothing marks a name, so all its characters keep their order.
  const ordered = isChinese(part)
    ? own.filter(isHan)
    : namesIn(part).filter((name) => namesIn(sentence).includes(name) && own.includes(name));
  return (
    own.every((word) => words.includes(word)) &&
    isInOrder(ordered, words) &&
    keepsClauses(part, sentence, isFree) &&
    isInOrder(figuresIn(part), figuresIn(sentence)) &&
    keepsTone(part, sentence, isPlan)
  );
}

/**
 * "Latency fell and errors rose" does not say that latency rose. So a claim that draws on more than one clause keeps
 * the two words at each joint between them, and each figure stays with the words of its own clause.
 */
function keepsClauses(part: string, sentence: string, isFree: (word: string) => boolean): boolean {
  const termsOf = (text: string) =>
    tokensOf(withDigits(text))
      .map(stem)
      .filter((word) => !isFree(word));
  const clauses = sentence
    .split(JOINT)
    .map(termsOf)
    .filter((clause) => clause.length > 0);
  const own = termsOf(part).filter((word) => clauses.some((clause) => clause.includes(word)));
  return clauses.some((_, first) => {
    const joints: string[] = [];
    for (let last = first; last < clauses.length; last++) {
      if (last > first) joints.push(clauses[last - 1]!.at(-1)!, clauses[last]![0]!);
      const run = clauses.slice(first, last + 1).flat();
      if (!isInOrder(joints, own)) return false;
      if (last === first ? own.every((word) => run.includes(word)) : isInOrder(own, run)) return true;
    }
    return false;
  });
}

/** A denial, a doubt or a future that is dropped or added makes another statement. */
function keepsTone(claim: string, source: string, isPlan: boolean): boolean {
  return [DENIAL, DOUBT, UNDONE, ...(isPlan ? [] : [FUTURE])].every((tone) => tone.test(claim) === tone.test(source));
}

function isInOrder(some: readonly string[], all: readonly string[]): boolean {
  let at = 0;
  return some.every((each) => (at = all.indexOf(each, at) + 1) > 0);
}

function withDigits(text: string): string {
  return text.normalize("NFKC").replace(SPELLED, (word) => String(NUMBER_WORDS.indexOf(word.toLowerCase())));
}

function figuresIn(text: string): string[] {
  const figures = withDigits(text).match(FIGURE) ?? [];
  return figures.map((figure) => figure.toLowerCase().replace(/,(?=\d{3})| /g, ""));
}

/** Figures are left to `figuresIn`. */
function stemsOf(text: string): string[] {
  return tokensOf(withDigits(text).replace(/\d+/g, " ")).map(stem);
}

function namesIn(text: string): string[] {
  return tokensOf(text)
    .filter((token) => /\p{Lu}/u.test(token))
    .map(stem);
}
