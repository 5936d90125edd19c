import type { Claim } from "./claims/digest.js";
import type { Context } from "./dist/types.js";
import { escapeText, webLink } from "./escape.js";
import type { Labels } from "./labels.js";
import { SECTIONS } from "./sections.js";
import type { Source } from "./sources/source.js";
import { type Day, isoDate } from "./time/days.js";
import type { Period } from "./time/period.js";

export interface Report {
  title: string;
  period: Period;
  /** What a reader should know of how it was made. */
  remarks: string[];
  claims: Claim[];
  /** Those that are cited, in the order of their numbers. */
  sources: Source[];
}

export async function layOut(context: Context, report: Report, labels: Labels): Promise<string> {
  const { title, period, remarks, claims, sources } = report;
  const sections = SECTIONS.map((section) => {
    const lines = claims.filter((claim) => claim.section === section).map((claim) => claimLine(claim, sources, labels));
    return { heading: labels.headings[section], lines: lines.length > 0 ? lines : [labels.nothing] };
  });
  sections.push({
    heading: labels.headings.sources,
    lines: sources.map((source, at) => `${at + 1}. ${sourceLine(source, labels)}`),
  });

  const fields = {
    title: escapeText(title),
    period: span([period.monday, period.monday + 6], labels) + labels.aside(period.timeZone),
    remarks,
    sections: claims.length > 0 ? sections : [],
  };
  const markdown = `${(await context.render(fields, "report.md.j2")).trim()}\n`;
  return (await context.run("format_with_toc", { markdown, title: labels.headings.contents })).output;
}

function claimLine({ text, notes, isTranslated }: Claim, sources: readonly Source[], labels: Labels): string {
  const cited = new Set(notes.flatMap((note) => note.sources));
  const numbers = sources.flatMap((source, at) => (cited.has(source) ? `[${at + 1}]` : []));
  const original = isTranslated ? labels.aside(labels.original(notes.map((note) => note.text).join(" / "))) : "";
  // A page of any age may match a search, so one with no date must not pass as the week's news.
  const isUndated = [...cited].every(({ kind, datedBy }) => kind === "web" && datedBy === "nothing");
  const mark = notes.some(({ isEarlier }) => isEarlier) ? labels.earlier : isUndated && labels.dates.nothing;
  return `- ${escapeText(text + original)}${mark ? labels.aside(mark) : ""} ${numbers.join("")}`;
}

function sourceLine({ title, number = 1, location, days, datedBy }: Source, labels: Labels): string {
  const date = [span(days, labels), labels.dates[datedBy]].filter(Boolean).join(", ");
  return [(escapeText(title) || labels.item(number)) + labels.aside(date), webLink(location)].filter(Boolean).join(" ");
}

function span(days: readonly Day[], labels: Labels): string {
  const [first = "", ...later] = days.map(isoDate);
  return later.length > 0 ? labels.range(first, later.at(-1)!) : first;
}
