import MarkdownIt from "markdown-it";

export const parser = new MarkdownIt({ html: true });
const FIELD = /^[\p{L}_][\p{L}\d_.-]*(?::\s| ?=)/u;
export type Token = ReturnType<typeof parser.parse>[number];

/** Each line keeps its own ending, so that joining them gives the same bytes. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

export function isBlank(line: string): boolean {
  return /^[ \t\r\n]*$/.test(line);
}

/** The tokens' `map` counts these lines. Front matter is read as blank lines. */
export function parse(lines: readonly string[]): Token[] {
  const skipped = frontMatterLength(lines);
  const body = lines.slice(skipped).map((line) => line.replace(/\r\n?$/, "\n"));
  return parser.parse("\n".repeat(skipped) + body.join(""), {});
}

/** A rule at the top, with a gap and prose below it, opens no front matter. Fields do, even after a blank line. */
function frontMatterLength(lines: readonly string[]): number {
  const start = lines.findIndex((line) => !isBlank(line));
  const fence = lines[start]?.trimEnd();
  const closers = fence === "---" ? ["---", "..."] : fence === "+++" ? ["+++"] : [];
  const end = lines.findIndex((line, at) => at > start && closers.includes(line.trimEnd()));
  if (end < 0) return 0;
  const first = lines.slice(start + 1, end).find((line) => !isBlank(line) && !line.startsWith("#")) ?? "";
  return FIELD.test(first) || (start === 0 && !isBlank(lines[1]!)) ? end + 1 : 0;
}

/** Puts a block in place of the lines from `start` to `end`, with a blank line on each side of it. */
export function splice(lines: readonly string[], start: number, end: number, block: readonly string[]): string[] {
  const before = lines.slice(0, start);
  const next = lines.findIndex((line, at) => at >= end && !isBlank(line));
  const after = next < 0 ? [] : lines.slice(next);
  const ending = (before.findLast(endingOf) ?? lines[0] ?? "").match(/\r\n?$/)?.[0] ?? "\n";
  if (before.length > 0 && !endingOf(before.at(-1)!)) before.push(before.pop() + ending);

  const above = isBlank(before.at(-1) ?? "") ? [] : [""];
  // An indented line or a bullet would become part of a list that stands before it.
  const below = after.length === 0 ? [] : /^(?:[ \t]|-(?!\S))/.test(after[0]!) ? ["", "<!-- tocstop -->", ""] : [""];
  return before.concat(
    [above, block, below].flat().map((line) => line + ending),
    after,
  );
}

function endingOf(line: string): string | undefined {
  return /[\r\n]$/.exec(line)?.[0];
}
