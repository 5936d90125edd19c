import { jsonrepair } from "jsonrepair";
import { withoutReasoning } from "./reasoning.js";

const MOST_CANDIDATES = 20;
/** A bracket that begins JSON, rather than one in prose. */
const OPENS_JSON = /^(\{\s*["']|\[\s*["'{[\d])/;

/**
 * The JSON values that a reply may mean, likeliest first: the whole of it, then fenced blocks, then brackets in prose,
 * the last first. Slips such as a trailing comma are mended, but text that was cut off is never completed.
 */
export function* findJson(reply: string): Generator<unknown> {
  const text = withoutReasoning(reply);
  const whole = parse(text);
  if (whole.length > 0) return yield* whole;

  const fenced = text
    .split(/```[a-z0-9]*/i)
    .filter((_, at) => at % 2 === 1)
    .slice(-MOST_CANDIDATES)
    .reverse();
  const candidates = [...fenced.flatMap((block) => bracketed(block).slice(0, 1)), ...bracketed(text).reverse()];
  for (const candidate of [...fenced, ...candidates]) yield* parse(candidate);
  for (const candidate of candidates) if (/[:"']/.test(candidate)) yield* parse(candidate, jsonrepair);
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
