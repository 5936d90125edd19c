import { stripVTControlCharacters } from "node:util";
import { oneLine } from "../words.js";
import { tableReader } from "./table.js";

/** A line of Markdown or plain text, without its marks. */
export interface Line {
  text: string;
  /** A Markdown heading's level. */
  level?: number;
  /** A bullet's indent. */
  indent?: number;
  /** A task box: whether it is ticked. */
  done?: boolean;
  isBold?: boolean;
  /** It is numbered as a heading is, not as a list's item. */
  isNumbered?: boolean;
  /** What a row has in its table's date column. */
  dateCell?: string;
}

const FRONT_MATTER = /^---\n([^]*?)\n(?:---|\.\.\.)(?:\n|$)/;
const FENCED = /^ *(```|~~~)[^]*?(?:^ *\1.*|(?![^]))/gm;
/** One that is never closed hides the rest only if it starts a line. */
export const COMMENT = /<!--(?:(?!<!--)[^])*?-->|(?<=^|\n)<!--[^]*/g;
const BULLET =
  /^([ \t]*)(?:[-*+]\s+|[•·▪◦①-⑳]\s*|[(（]\d{1,2}[)）]\s*|\d{1,2}(?:[.)]\s+|[、）]\s*|\.(?=\p{sc=Han})))(?:\[([ xX])\]\s*)?/u;
const NUMBERED = /^(?:\d{1,2}(?:[.)] |、)|(?<han>[一二三四五六七八九十]{1,2})、)[^.。，；]{1,40}$/;
const RULE = /^\s*(?:[-=*_]\s*){3,}$/;

/** Code, comments and table heads are left out. Of front matter, only the title, project and date are kept. */
export function readLines(source: string): Line[] {
  const text = stripVTControlCharacters(source)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  const [matter = "", fields = ""] = FRONT_MATTER.exec(text) ?? [];
  const field = (names: string): string => new RegExp(`^(?:${names}):(.*)`, "im").exec(fields)?.[1] ?? "";
  const lines: Line[] = matter
    ? [{ text: oneLine(["title", "project", "date|created"].map(field).join(" ")), level: 0 }]
    : [];

  const raw = text.slice(matter.length).replace(FENCED, "").replace(COMMENT, "").split("\n");
  const readRow = tableReader();
  let open: Line | undefined;
  for (const [at, each] of raw.entries()) {
    const next = raw[at + 1] ?? "";
    const row = readRow(each, next);
    const line = row
      ? { ...row, text: plain(row.text) }
      : RULE.test(each)
        ? { text: "" }
        : isNumberedHeading(raw, at)
          ? { text: plain(each), isNumbered: true }
          : readLine(each, next);
    if (open && continues(raw[at - 1]!, line)) open.text += ` ${line.text}`;
    else if (line.text) lines.push((open = line));
    if (!line.text || line.level || row) open = undefined;
  }
  return lines;
}

/** "2. Budget" heads a part of some minutes if text follows it, and no other number stands next to it. */
function isNumberedHeading(raw: readonly string[], at: number): boolean {
  const match = NUMBERED.exec(raw[at]!.trimEnd());
  if (!match || match.groups!.han) return Boolean(match);
  const before = raw.slice(Math.max(0, at - 2), at).findLast((line) => line.trim()) ?? "";
  const after = raw.slice(at + 1, at + 3).find((line) => line.trim()) ?? "";
  return /^[\p{L}*•-]/u.test(after) && !/^\d{1,2}[.)、]/.test(before);
}

function readLine(raw: string, next: string): Line {
  const hashes = /^ {0,3}(#{1,6})(?:\s|(?=\p{sc=Han}))/u.exec(raw);
  if (hashes) return { text: plain(raw.slice(hashes[0].length)), level: hashes[1]!.length };
  const bullet = BULLET.exec(raw);
  if (bullet) {
    const [marks, indent = "", box] = bullet;
    const done = box === undefined ? undefined : box !== " ";
    return { text: plain(raw.slice(marks.length)), indent: indent.replaceAll("\t", "    ").length, done };
  }
  const text = plain(raw.replace(/^[>\s]+/, ""));
  const isUnderlined = /^(?:={3,}|-{3,})\s*$/.test(next) && text.length <= 60 && !/[.。!！]$/.test(text);
  if (isUnderlined) return { text, level: next.startsWith("=") ? 1 : 2 };
  return { text, isBold: /^\*\*[^*]{1,60}(?<![.。])\*\* ?(?:[(（][^()（）]{1,30}[)）])?[:：]?$/.test(raw.trim()) };
}

/** A long line that stops in mid-sentence was wrapped by an editor or a page. */
function continues(previous: string, { text, level, indent, isNumbered }: Line): boolean {
  if (!text || level || isNumbered || indent !== undefined || /^[^ ]{1,20}[:：]/.test(text)) return false;
  const ending = previous.trimEnd().slice(-12);
  if (/[,，、]$|\b(?:the|an?|of|to|and|with|by|for|from|not)$/.test(ending)) return true;
  return previous.length >= 60 && /^\p{Ll}/u.test(text) && !/[.!?:]$/.test(ending);
}

function plain(text: string): string {
  return oneLine(text)
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\*\*([^*]+)\*\*/g, "$1")
    .replace(/`([^`]+)`/g, "$1")
    .replace(/~~[^~]+~~/g, "")
    .trim();
}
