// Whether a polish kept the facts. Code cannot judge meaning, so it allows only edits that have little room for any.
import { BARE_LINK } from "./markdown.js";
import type { Lines } from "./note.js";

/** Chinese and Japanese are compared by character, since their names have no capitals to be known by. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+/gu;
const NUMBER =
  /[-−$€£¥]?\p{N}+(?:[.,:]\p{N}+)*[%％]?|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|half|hundred|thousand|[mb]illion|trillion)\b|[零二两兩三四五六七八九十百千万萬亿億]/gu;
/** Denials and hedges: to drop or add one turns a statement into another. */
const QUALIFIER =
  /\b(?:not|no|never|none|nor|without|cannot|may|might|could|if|unless|only|almost|nearly|alleged(?:ly)?|reportedly)\b|n['’]t\b|[不没沒未无無非否]|可能|如果|[据據][称稱]|[约約]|ない|ません/gi;
/** The only words that a polish may bring in. */
const GRAMMAR = new Set(
  "a an the and of to in on at for that which is are has have it its s 的 了 地 得 和 与 與 并 並 在 是 は が を に の".split(
    " ",
  ),
);
/** Openers that have a capital without being names, and that a polish may drop. */
const FILLER = new Set("actually also basically but however meanwhile now so well".split(" "));
const LEAST_KEPT = 0.7;

/** What the polish changed that it must not, or undefined if it is faithful. */
export function findChange(draft: Lines, polished: Lines): string | undefined {
  if (polished.key_points.length !== draft.key_points.length || polished.questions.length !== draft.questions.length) {
    return "changed the number of lines";
  }
  const after = flatten(polished);
  return flatten(draft)
    .map((line, at) => changeInLine(line, after[at]!))
    .find(Boolean);
}

function changeInLine(before: string, after: string): string | undefined {
  const differs = (read: (line: string) => string[]): boolean => read(before).join("\n") !== read(after).join("\n");
  const [had, has] = [contentWords(before), contentWords(after)];
  const added = [...has].filter((word) => !had.has(word));
  const names = new Set([...namesIn(before), ...namesIn(after)]);

  if (added.length > has.size / 2) return "rewrote or translated a line";
  if (differs((line) => line.match(BARE_LINK) ?? [])) return "changed a link";
  if (differs((line) => line.match(NUMBER) ?? [])) return "changed a number";
  if (differs((line) => wordsOf(line).filter((word) => names.has(word)))) return "changed a name";
  if (differs(qualifiersIn)) return "changed a denial or a hedge";
  if (added.length > 0) return "added words";
  if (has.size < had.size * LEAST_KEPT) return "dropped much of a line";
  return /[?？]\s*$/.test(before) && !/[?？]\s*$/.test(after) ? "turned a question into a statement" : undefined;
}

function flatten({ summary, key_points, questions }: Lines): string[] {
  return [summary, ...key_points, ...questions];
}

function wordsOf(line: string): string[] {
  return line.toLowerCase().match(WORD) ?? [];
}

/** Without a final "s", so that a polish can mend agreement. */
function contentWords(line: string): Set<string> {
  const words = wordsOf(line).filter((word) => !GRAMMAR.has(word));
  return new Set(words.map((word) => word.replace(/(?<=...)s$/, "")));
}

/** The first word counts too: it has a capital anyway, but it is often the name that the line is about. */
function namesIn(line: string): string[] {
  const capitalised = (line.match(WORD) ?? []).filter((word) => /\p{Lu}/u.test(word));
  return capitalised.map((word) => word.toLowerCase()).filter((word) => !GRAMMAR.has(word) && !FILLER.has(word));
}

function qualifiersIn(line: string): string[] {
  return line.toLowerCase().match(QUALIFIER) ?? [];
}
