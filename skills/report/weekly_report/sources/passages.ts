import { sectionHinted, sectionNamed } from "../sections.js";
import { type DateHints, dateOrder } from "../time/find-date.js";
import { sentencesOf } from "../words.js";
import { type DateMark, dateMark, TITLE_END } from "./date-marks.js";
import { type Line, readLines } from "./lines.js";
import { Outline, RANK } from "./outline.js";
import type { Passage } from "./source.js";

const USUAL_LENGTH = 400;
const LONGEST = 1000;
const LONGEST_LABEL = 40;
const SUBJECT =
  /^(?:project [^\s.:]+|\p{Lu}[^\s.:]* project|\p{Lu}\p{Ll}+|\S{1,10}项目|项目 ?\w+|(?:Subject|主题)[:：].*)$/u;
const NO_NEWS =
  /^(?:(?:from|to|cc|[发收]件人|attendees|present|participants|author|tags|参会人员?|参加人员?|记录人|地点)[:：]|(?:none|n\/a|tbd|暂?无)[.。]?$|\P{L}*$)/iu;

/** Splits Markdown or plain text into statements, each with the headings, the section and the date that it is under. */
export function readPassages(text: string, near: DateHints["near"]): Passage[] {
  const hints: DateHints = { near, order: dateOrder(text) };
  const outline = new Outline();
  const lines = readLines(text);

  return lines.flatMap((line, at) => {
    if (line.level === undefined) outline.close(RANK.bullet + (line.indent ?? 0));
    const found = dateMark(line, hints);
    // Among plans, "5 January: release" says when it will happen.
    const isPlan = line.done === undefined ? outline.section === "next_week" : !line.done;
    const mark =
      isPlan && line.level === undefined && (found?.isStatement || line.indent !== undefined) ? undefined : found;
    if (mark?.days.length === 1) hints.near = mark.days[0]!;

    if (line.indent !== undefined) return bullet(outline, line, mark, lines[at + 1]);
    const rank = at + 1 < lines.length || line.level !== undefined ? rankOf(line, mark, at === 0) : undefined;
    if (rank !== undefined)
      outline.open({ rank, text: line.text.slice(0, USUAL_LENGTH), section: sectionNamed(line.text) });
    if (mark) outline.date(mark.days, line.level);
    return rank === undefined ? statements(outline, line) : [];
  });
}

/** The rank of a line that heads what follows. Text from Word or a PDF has no marks, so its wording must tell. */
function rankOf({ text, level, isBold }: Line, mark: DateMark | undefined, isFirst: boolean): number | undefined {
  if (level !== undefined) return level;
  const isShort = text.length <= 60 && !mark?.isStatement;
  if (isFirst && isShort && !/[.。]$/.test(text) && TITLE_END.test(text.replace(/[\d\s\p{P}年月日]+$/u, "")))
    return RANK.title;
  if (mark) return mark.isStatement ? undefined : RANK.date;
  if (sectionNamed(text)) return RANK.label;
  const isSubject = isBold || /[:：]$/.test(text) || SUBJECT.test(text.replace(/^Project/, "project"));
  return isShort && isSubject && !NO_NEWS.test(text) ? RANK.subject : undefined;
}

function bullet(outline: Outline, line: Line, mark: DateMark | undefined, next: Line | undefined): Passage[] {
  const { text, indent = 0 } = line;
  const hasChildren = (next?.indent ?? 0) > indent;
  const isLabel = hasChildren && text.length <= LONGEST_LABEL && !/[.。]$/.test(text);
  const section = isLabel ? sectionNamed(text) : undefined;
  const isOnlyDate = mark && !mark.isStatement;
  // A bullet such as "Date: 21 December" dates the bullets beside it.
  if (isOnlyDate && !hasChildren) outline.date(mark.days);

  const passages = isLabel || isOnlyDate ? [] : statements(outline, line, mark);
  const lead = isLabel && !section && !isOnlyDate ? text.replace(/[:：]$/, "") : undefined;
  outline.open({ rank: RANK.bullet + indent, text: text.slice(0, USUAL_LENGTH), section, lead, days: mark?.days });
  return passages;
}

function statements(outline: Outline, { text, done }: Line, mark?: DateMark): Passage[] {
  if (NO_NEWS.test(text)) return [];
  const label = /^([^:：]{1,40})[:：]/.exec(text)?.[1] ?? "";
  const boxed = done === undefined ? undefined : done ? "progress" : "next_week";
  const section = boxed ?? sectionNamed(label) ?? outline.section;
  const leads = outline.parents.flatMap(({ lead }) => lead ?? []);
  const shared = { context: outline.parents.map((parent) => parent.text), section, days: mark?.days ?? outline.days };
  return parts(text).map((part) => ({ ...shared, text: [...leads, part].join(": ") }));
}

/** Sentences stay together, since a later one often leans on an earlier, until one turns to a risk or a plan. */
function parts(text: string): string[] {
  const groups: string[] = [];
  for (const sentence of sentencesOf(text)) {
    const last = groups.at(-1) ?? "";
    const hint = sectionHinted(sentence);
    const isApart = last.length + sentence.length > USUAL_LENGTH || (hint && hint !== sectionHinted(last));
    groups.push(!last || (isApart && !/\b\p{Lu}\p{L}{0,2}\. $/u.test(last)) ? sentence : groups.pop() + sentence);
  }
  return groups.map((group) => (group.length > LONGEST ? `${group.slice(0, LONGEST)}…` : group.trim()));
}
