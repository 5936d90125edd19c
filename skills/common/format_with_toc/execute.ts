import type { Context, Input, Output } from "./dist/types.js";
import { parse, splice, splitLines } from "./document.js";
import { findHeadings, type Heading, toLabel } from "./headings.js";
import { findPlace, type Place, titleLines } from "./place.js";

export default async function execute(_context: Context, { markdown, depth, title = "" }: Input): Promise<Output> {
  const mark = markdown.startsWith("\uFEFF") ? "\uFEFF" : "";
  let lines = splitLines(markdown.slice(mark.length));
  let { sections, place } = outline(lines, title);
  if (sections.length === 0) return markdown;

  if (!place) {
    // The list's own heading takes an anchor too, so the text is read again with it in place.
    const { line, level } = sections.find(({ form }) => form === "markdown") ?? sections[0]!;
    const heading = `${"#".repeat(level)} ${toLabel(title).trim() || usualTitle(sections)}`;
    lines = splice(lines, line, line, [heading, "", "- [](#)"]);
    ({ sections, place } = outline(lines, title));
  }
  return place ? mark + splice(lines, place.start, place.end, listOf(sections, depth)).join("") : markdown;
}

/** The sections leave out the list's own heading, and the title: a first heading that is the only one of level 1. */
function outline(lines: readonly string[], title: string): { sections: Heading[]; place?: Place } {
  const tokens = parse(lines);
  const all = findHeadings(tokens);
  const place = findPlace(lines, tokens, titleLines(all, title));
  const headings = all.filter(({ form, line }) => form !== "nested" && line !== place?.heading);
  const hasTitle = headings.findLastIndex(({ level }) => level === 1) === 0;
  // A heading of signs alone has no anchor to link to.
  return { sections: headings.slice(hasTitle ? 1 : 0).filter(({ label, anchor }) => label && anchor), place };
}

/** Nests by rank among the open sections, since an indent for each skipped level would make a code block. */
function listOf(sections: readonly Heading[], depth: number): string[] {
  let open: number[] = [];
  return sections.flatMap(({ level, label, anchor }) => {
    open = [...open.filter((outer) => outer < level), level];
    return open.length > depth ? [] : `${"  ".repeat(open.length - 1)}- [${label}](#${anchor})`;
  });
}

function usualTitle(sections: readonly Heading[]): string {
  const chinese = sections.filter(({ text }) => /\p{sc=Han}/u.test(text));
  return chinese.length * 2 >= sections.length ? "目录" : "Contents";
}
