import type { Day } from "../time/days.js";
import { findDate, notLongAfter } from "../time/find-date.js";
import { isIn, type Period } from "../time/period.js";
import type { OuterDate, Passage, Source } from "./source.js";

/** Keeps a source's passages of the week. `passages` is all of them, and `wanted` says which may be kept. */
export function ofTheWeek(
  passages: readonly Passage[],
  outer: OuterDate | undefined,
  period: Period,
  wanted: (passage: Passage) => boolean = () => true,
): Pick<Source, "datedBy" | "days" | "passages"> {
  const own = [...new Map(passages.flatMap(({ days }) => (days ? [[days.join(), days]] : []))).values()];
  // A log is saved again with each entry, so its time says nothing of its undated parts. Nor does any one entry's date.
  const isStated = outer && outer.by !== "modified";
  const rest = isStated || own.length === 0 ? outer?.days : own.length === 1 ? own[0] : [];
  // But its standing lists of risks and plans are as new as its last entry.
  const latest = own.length > 1 && !isStated ? own.reduce((a, b) => (b[0]! > a[0]! ? b : a)) : rest;
  const daysOf = ({ days, section }: Passage): Day[] | undefined =>
    days ?? (section === "risks" || section === "next_week" ? latest : rest);

  const kept = passages.filter(
    (passage) => (daysOf(passage)?.some((day) => isIn(period, day)) ?? true) && wanted(passage),
  );
  const readings = kept.flatMap((passage) => daysOf(passage) ?? []);
  const days = [...new Set(readings)].filter((day) => isIn(period, day)).sort((a, b) => a - b);
  const isUnclear = readings.some((day) => !isIn(period, day));
  const byText = kept.some((passage) => passage.days) || (!isStated && own.length > 0);
  const datedBy = isUnclear ? "unclear" : byText ? "text" : (outer?.by ?? "nothing");
  const isFirm = isStated || byText;
  const marked = isFirm ? kept : kept.map((each) => ({ ...each, isEarlier: namesEarlierDays(each.text, period) }));
  return { passages: marked, days, datedBy };
}

function namesEarlierDays(text: string, { monday }: Period): boolean {
  if (/\b(?:since|from)\b|[自从]|以来/i.test(text)) return false;
  const days: Day[] = [];
  // Two months on, a date with no year is more likely a deadline than last year's.
  const hints = { near: notLongAfter(monday + 60) };
  for (let rest = text, found; (found = findDate(rest, hints)); rest = rest.slice(found.end)) days.push(...found.days);
  return days.length > 0 && days.every((day) => day < monday);
}
