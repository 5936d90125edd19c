import { isBlank, type Token } from "./document.js";
import { type Heading, toLabel } from "./headings.js";

/** The lines that the list takes up, which are none if it is still to be written. */
export interface Place {
  start: number;
  end: number;
}

const USUAL_TITLE = /^[^\p{L}\p{N}]*(?:(?:table of )?contents|toc|目 ?[录錄次])[:：]?$/iu;
const MARKER = /^<!--\s*toc\s*-->\s*$/i;
const ENTRY = /^\s*(?:[-*+]|\d+[.)])\s+\[(?:[^\]\\]|\\.)*\]\(#[^\s()]*\)\s*$/;

/** The lines of the headings that are named like a contents list. */
export function titleLines(headings: readonly Heading[], title: string): Set<number> {
  const given = toLabel(title).trim();
  const named = headings.filter(({ text, label }) => USUAL_TITLE.test(text) || (given && label === given));
  return new Set(named.filter(({ form }) => form === "markdown").map(({ line }) => line));
}

/**
 * Finds the list by its shape, so that it needs no hidden marks, which an email would show. Only a list of nothing but
 * links within the page is taken for one: "Contents" above other text is a section like any other.
 */
export function findPlace(
  lines: readonly string[],
  tokens: readonly Token[],
  titles: ReadonlySet<number>,
): (Place & { heading?: number }) | undefined {
  const blocks = tokens.filter(({ level, map }) => level === 0 && map);
  const isTitle = (block?: Token): boolean => block?.type === "heading_open" && titles.has(block.map![0]);

  for (const [at, block] of blocks.entries()) {
    const isMarker = block.type === "html_block" && MARKER.test(block.content);
    if (!isMarker && !isTitle(block) && !isCaption(block, lines)) continue;
    const [previous, next] = [blocks[at - 1], blocks[at + 1]];
    const heading = [block, previous].find(isTitle)?.map![0];
    if (next?.type.endsWith("list_open")) {
      const [start, end] = next.map!;
      if (lines.slice(start, end).every((line) => isBlank(line) || ENTRY.test(line))) return { start, end, heading };
    }
    const isEmpty = isTitle(block) && next?.type === "heading_open" && next.tag <= block.tag;
    if (isMarker || isEmpty) return { start: block.map![1], end: block.map![1], heading };
  }
  return undefined;
}

/** A line such as **Contents**, which people and other tools write above a list in place of a heading. */
function isCaption({ type, map }: Token, lines: readonly string[]): boolean {
  if (type !== "paragraph_open" || map![1] - map![0] > 1) return false;
  const line = lines[map![0]]!.trim();
  return USUAL_TITLE.test(/^(\*\*|__)([^*_]+)\1/.exec(line)?.[2] ?? line);
}
