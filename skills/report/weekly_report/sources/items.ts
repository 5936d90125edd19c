import { SkillError } from "@skills/core";
import type { Context, Input } from "../dist/types.js";
import type { Day } from "../time/days.js";
import { findDate } from "../time/find-date.js";
import type { Period } from "../time/period.js";
import { shortDate } from "../time/short-date.js";
import { oneLine } from "../words.js";
import type { Gathered } from "./gathered.js";
import { ofTheWeek } from "./of-the-week.js";
import { readPassages, wholePassage } from "./passages.js";
import type { Source } from "./source.js";

type Item = NonNullable<Input["items"]>[number];

const WEB_RESULTS = 10;
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:?\d\d)$/;

export function givenItems(items: readonly Item[], period: Period): Gathered {
  const sources = items.map((item, at): Source => {
    const {
      text,
      title = "",
      date = "",
      link,
    }: Exclude<Item, string> = typeof item === "string" ? { text: item } : item;
    const days = daysOf(date, period);
    if (date.trim() && !days) {
      throw new SkillError(
        "invalid_input",
        `items[${at}].date is ${JSON.stringify(date)}, but must be a date such as 2026-02-10.`,
      );
    }
    return { title: oneLine(title), number: at + 1, kind: "item", location: link, ...read(text, days, period) };
  });
  return { sources };
}

export async function webHits(context: Context, topic: string, period: Period): Promise<Gathered> {
  const { output } = await context.run("web_search", { query: topic, num_results: WEB_RESULTS });
  const sources = output.map(({ title, link, snippet, date = "" }): Source => {
    return {
      title: title || link,
      kind: "web",
      location: link,
      ...read(oneLine(snippet || title), daysOf(date, period), period),
    };
  });
  return { sources };
}

function read(text: string, days: Day[] | undefined, period: Period): ReturnType<typeof ofTheWeek> {
  const passages = readPassages(text, {
    near: period.monday,
    isStated: Boolean(days),
    latest: period.dayAt(Date.now()),
  });
  // In a file, "# of users doubled" would be a heading and "To: do list" a field, but an item is always meant to be said.
  return ofTheWeek(passages.length > 0 ? passages : wholePassage(text), days && { by: "given", days }, period);
}

function daysOf(date: string, { dayAt, monday }: Period): Day[] | undefined {
  const instant = INSTANT.test(date) ? Date.parse(date) : NaN;
  if (!Number.isNaN(instant)) return [dayAt(instant)];
  const text = date.normalize("NFKC").trim();
  const days = findDate(text, { near: monday })?.days ?? shortDate(text, { near: monday });
  return days?.length ? days : undefined;
}
