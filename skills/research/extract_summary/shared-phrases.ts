import type { Digest } from "./digest.js";
import type { Output } from "./dist/types.js";

const MOST_THEMES = 5;
/** How much of each text is searched. */
const OPENING = 12_000;
/** A text is about a phrase that it uses at least once in this many characters. */
const CHARACTERS_PER_MENTION = 1500;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });

/** Themes with no model: each source's tags, and the words in them, that other sources dwell on too. */
export function sharedPhrases(digests: readonly Digest[]): Output["themes"] {
  const tags = digests.flatMap(({ entry }) => entry.tags);
  const subjects = digests.map(({ entry: { id, summary, tags: own }, text }) => ({
    id,
    headline: fold([summary, ...own].join("\n")),
    body: fold(text.slice(0, OPENING)),
  }));

  const candidates = [...new Set([...tags, ...tags.flatMap(wordsOf)])].map((theme) => {
    const pattern = patternOf(theme);
    const count = (text: string) => text.match(pattern)?.length ?? 0;
    const about = subjects.filter(
      ({ headline, body }) => count(headline) > 0 || count(body) * CHARACTERS_PER_MENTION >= body.length,
    );
    // A phrase says more than one of its words, even if fewer sources share it.
    const weight = about.length * (tags.includes(theme) ? Math.min(wordsOf(theme).length + 1, 3) : 1);
    return { theme, pattern, weight, sources: about.map(({ id }) => id) };
  });

  const picked: typeof candidates = [];
  for (const one of candidates.filter(({ sources }) => sources.length > 1).sort((a, b) => b.weight - a.weight)) {
    const overlaps = picked.filter(
      ({ theme, pattern }) => fold(theme).match(one.pattern) || fold(one.theme).match(pattern),
    );
    if (!overlaps.some(({ sources }) => one.sources.every((id) => sources.includes(id)))) picked.push(one);
  }
  return picked.slice(0, MOST_THEMES).map(({ theme, sources }) => ({ theme, sources }));
}

function wordsOf(tag: string): string[] {
  if (!UNSPACED.test(tag)) return tag.split(" ").filter((word) => word.length > 2);
  return Array.from(SEGMENTER.segment(tag), ({ segment }) => segment).filter((word) => word.length > 1);
}

/** Finds a phrase in folded text: as whole words, in the singular or the plural, where its script has them. */
function patternOf(phrase: string): RegExp {
  const literal = fold(phrase).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  if (UNSPACED.test(phrase)) return new RegExp(literal, "gu");
  const forms = [
    literal,
    literal.replace(/ies$/, "y"),
    literal.replace(/y$/, "ies"),
    literal.replace(/(?<=...)s$/, ""),
    literal.replace(/(?<=[sxz]|[cs]h)es$/, ""),
    literal.replace(/(?:[sxz]|[cs]h)$/, "$&e") + "s",
  ];
  const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]`;
  return new RegExp(`(?<!${letter})(?:${forms.join("|")})(?!${letter})`, "gu");
}

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}
