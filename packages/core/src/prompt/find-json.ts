import { jsonrepair } from "jsonrepair";

const MOST_CANDIDATES = 20;
/** A bracket that begins JSON, rather than one in prose. */
const OPENS_JSON = /^(\{\s*["']|\[\s*["'{[\d])/;

/**
 * The JSON values that a reply may mean, in groups of equal standing, likeliest first: the whole of it, fenced blocks,
 * then brackets in prose. Slips such as a trailing comma are mended, but text that was cut off is never completed.
 */
export function findJson(text: string): unknown[][] {
  const whole = parse(text);
  if (whole.length > 0) return [whole];

  // A chat template may have opened the reasoning, so that only its end shows. Inside JSON, the tag is data.
  const end = text.lastIndexOf("</think>");
  if (end >= 0 && !bracketed(text).some((span) => span.includes("</think>"))) {
    const after = findJson(text.slice(end + "</think>".length));
    if (after.flat().length > 0) return after;
  }
  const fenced = text
    .split(/```[a-z0-9]*/i)
    .filter((_, at) => at % 2 === 1)
    .slice(-MOST_CANDIDATES);
  const read = (span: string): unknown[] => {
    const strict = parse(span);
    return strict.length === 0 && /[:"']/.test(span) ? parse(span, jsonrepair) : strict;
  };
  return [
    fenced.flatMap((block) => (/[{[]/.test(block) ? bracketed(block).flatMap(read) : parse(block))),
    bracketed(text).flatMap(read),
  ];
}

function parse(text: string, mend = (same: string): string => same): unknown[] {
  try {
    return [JSON.parse(mend(text))];
  } catch {
    return [];
  }
}

/** The outermost balanced `{…}` and `[…]`. JSON that never closes ends the search, so that no part of it passes as a whole. */
function bracketed(text: string): string[] {
  const spans: string[] = [];
  const opening = /[{[]/g;
  let unclosed = 0;
  for (let match = opening.exec(text); match && unclosed < MOST_CANDIDATES; match = opening.exec(text)) {
    const end = closingOf(text, match.index);
    if (end > 0) spans.push(text.slice(match.index, (opening.lastIndex = end)));
    else if (OPENS_JSON.test(text.slice(match.index, match.index + 200))) return [];
    else unclosed++;
  }
  return spans.slice(-MOST_CANDIDATES);
}

function closingOf(text: string, start: number): number {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (quoted && character === "\\") at++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return -1;
}
