import type { Digest } from "./digest.js";
import type { Output } from "./dist/types.js";

const MOST_THEMES = 5;
/** How much of each text is searched. */
const OPENING = 12_000;
/** A text is about a phrase that it uses at least once in this many characters. */
const CHARACTERS_PER_MENTION = 1500;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const SEGMENTER = new Intl.Segmenter("zh", { granularity: "word" });

/** Themes with no model: each tag that other sources dwell on too, and each noun that several sources' tags share. */
export function sharedPhrases(digests: readonly Digest[]): Output["themes"] {
  const tags = digests.flatMap(({ entry }) => entry.tags);
  const subjects = digests.map(({ entry: { id, summary, tags: own }, text }) => ({
    id,
    tagged: fold(own.join("\n")),
    lead: fold(summary),
    body: fold(text.slice(0, OPENING)),
  }));

  const candidates = [...new Set([...tags, ...tags.flatMap(nounsOf)])].map((theme) => {
    const [pattern, isTag] = [patternOf(theme), tags.includes(theme)];
    const count = (text: string) => text.match(pattern)?.length ?? 0;
    const about = subjects.filter(
      ({ tagged, lead, body }) =>
        count(tagged) > 0 || (isTag && (count(lead) > 0 || count(body) * CHARACTERS_PER_MENTION >= body.length)),
    );
    // A phrase says more than one word, even if fewer sources share it.
    const isPhrase = UNSPACED.test(theme) ? theme.length > 2 : theme.includes(" ");
    return {
      theme,
      pattern,
      weight: about.length * (isPhrase ? 3 : isTag ? 2 : 1),
      sources: about.map(({ id }) => id),
    };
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

/** An English phrase ends in its noun, and a part of a name, such as the "York" of "New York", is none. */
function nounsOf(tag: string): string[] {
  if (!UNSPACED.test(tag)) return / (\p{Ll}{3,})$/u.exec(tag)?.slice(1) ?? [];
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
