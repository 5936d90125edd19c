import { sectionHinted, sectionNamed } from "../sections.js";
import type { Day } from "../time/days.js";
import { dateOrder } from "../time/find-date.js";
import type { DateHints } from "../time/readings.js";
import { oneLine, sentencesOf, startOf } from "../words.js";
import { type DateMark, dateMark } from "./date-marks.js";
import { isNoNews, rankOf, subjectOf } from "./headings.js";
import { COMMENT, type Line, readLines } from "./lines.js";
import { Outline, RANK } from "./outline.js";
import type { Passage } from "./source.js";

const USUAL_LENGTH = 400;
const LONGEST = 1000;
const LONGEST_LABEL = 40;
/** As in "Zeus: …", which turns to another subject. */
const LABELLED = /^ ?[^\s:：]{1,20}(?:: |：)/;

/** What is known of a text's date from outside it. */
export interface Dating {
  near: Day;
  /** Whether its name or its giver states one. */
  isStated?: boolean;
  /** It was written by this day. */
  latest?: Day;
}

/** Splits Markdown or plain text into statements, each with the headings, the section and the date that it is under. */
export function readPassages(text: string, dating: Dating): Passage[] {
  const hints: DateHints = { near: dating.near, order: dateOrder(text) };
  const outline = new Outline();
  const lines = readLines(text);

  return lines.flatMap((line, at) => {
    if (line.level === undefined) outline.close(RANK.bullet + (line.indent ?? 0));
    const found = dateMark(line, hints);
    const mark = found && saysWhenWritten(found, line, outline, dating) ? found : undefined;
    if (mark?.days.length === 1) hints.near = mark.days[0]!;

    if (line.indent !== undefined) return bullet(outline, line, mark, lines[at + 1]);
    const rank = rankOf(line, mark, at === 0, lines[at + 1]);
    if (rank !== undefined) {
      const subject = mark ? undefined : subjectOf(line, at === 0 && rank <= 1);
      outline.open({ rank, text: line.text.slice(0, USUAL_LENGTH), section: sectionNamed(line.text), subject });
    }
    if (mark) outline.date(mark, line.level);
    return rank === undefined ? statements(outline, line) : [];
  });
}

/** A text as it is, with nothing read into its form. */
export function wholePassage(text: string): Passage[] {
  const line = oneLine(text.replace(COMMENT, ""));
  return line ? parts(line).map((part) => ({ text: part, context: [], subjects: [] })) : [];
}

function saysWhenWritten(
  mark: DateMark,
  line: Line,
  outline: Outline,
  { isStated, latest = Infinity }: Dating,
): boolean {
  // Among plans, "5 January: release" says when it will happen.
  const isPlan = line.done === undefined ? outline.section === "next_week" : !line.done;
  if (isPlan && line.level === undefined && (mark.isStatement || line.indent !== undefined)) return false;
  return !mark.isLoose || !(isStated || outline.isHeaded || mark.days.every((day) => day > latest));
}

function bullet(outline: Outline, line: Line, mark: DateMark | undefined, next: Line | undefined): Passage[] {
  const { text, indent = 0 } = line;
  const hasChildren = (next?.indent ?? 0) > indent;
  const isLabel = hasChildren && text.length <= LONGEST_LABEL && !/[.。]$/.test(text);
  const section = isLabel ? sectionNamed(text) : undefined;
  const isOnlyDate = mark && !mark.isStatement;
  // A bullet such as "Date: 21 December" dates the bullets beside it.
  if (isOnlyDate && !hasChildren) outline.date(mark);

  const passages = isLabel || isOnlyDate ? [] : statements(outline, line, mark);
  const lead = isLabel && !section && !isOnlyDate ? text.replace(/[:：]$/, "") : undefined;
  outline.open({ rank: RANK.bullet + indent, text: text.slice(0, USUAL_LENGTH), section, lead, days: mark?.days });
  return passages;
}

function statements(outline: Outline, { text, done }: Line, mark?: DateMark): Passage[] {
  if (isNoNews(text)) return [];
  const label = /^([^:：]{1,40})[:：]/.exec(text)?.[1] ?? "";
  const boxed = done === undefined ? undefined : done ? "progress" : "next_week";
  const section = boxed ?? sectionNamed(label) ?? outline.section;
  const leads = outline.parents.flatMap(({ lead }) => lead ?? []);
  const context = outline.parents.map((parent) => parent.text);
  const shared = { context, subjects: outline.subjects, section, days: mark?.days ?? outline.days };
  return parts(text).map((part) => ({ ...shared, text: [...leads, part].join(": ") }));
}

/** Sentences stay together, since a later one often leans on an earlier, until one turns to a risk, a plan or a label. */
function parts(text: string): string[] {
  const groups: string[] = [];
  for (const sentence of sentencesOf(text).flatMap((each) =>
    each.split(/(?<=[;；])(?= ?[^\s:：;；]{1,20}(?:: |：))/),
  )) {
    const last = groups.at(-1) ?? "";
    const hint = sectionHinted(sentence);
    const turns = (hint && hint !== sectionHinted(last)) || LABELLED.test(sentence);
    const isApart = turns || last.length + sentence.length > USUAL_LENGTH;
    groups.push(!last || (isApart && !/\b\p{Lu}\p{L}{0,2}\. $/u.test(last)) ? sentence : groups.pop() + sentence);
  }
  return groups.map((group) => (group.length > LONGEST ? `${startOf(group, LONGEST)}…` : group.trim()));
}
