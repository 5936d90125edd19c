import { basename, dirname } from "node:path";
import type { Document } from "@skills/files";
import type { Context } from "../dist/types.js";
import { findDate, notLongAfter } from "../time/find-date.js";
import type { Period } from "../time/period.js";
import { type Gathered, unread } from "./gathered.js";
import { readPassages } from "./passages.js";
import { ofTheWeek, type OuterDate, type Source } from "./source.js";
import { queriesFor, topicMatcher } from "./topic.js";

const MOST_FOUND = 200;
const READ_FOR = 120_000;
/** The contents list of a report that this skill wrote, which is no source for the next. */
const OWN_REPORT = /^- \[(?:Highlights|亮点)\]\(#.*(?:\s+- \[.*){3}\s+- \[(?:Sources|来源)\]\(#/m;

/** A file that the user named is taken to be on the topic. */
export async function namedFile(context: Context, path: string, period: Period): Promise<Gathered> {
  return { sources: [toSource(await context.tools.files.read(path), period)] };
}

/** Of a found file, only what is on the topic is used: a notebook's other projects must not reach the readers. */
export async function foundFiles(
  context: Context,
  topic: string,
  folder: string | undefined,
  period: Period,
): Promise<Gathered> {
  const { files } = context.tools;
  const isOnTopic = topicMatcher(topic);
  const sources = new Map<string, Source>();
  function consider(document: Document, pathInRoot = tailOf(document.path)): void {
    const { path, text } = document;
    if (sources.has(path) || OWN_REPORT.test(text) || !isOnTopic(`${pathInRoot}\n${text}`)) return;
    sources.set(path, toSource(document, period, isOnTopic));
  }

  const searches = [];
  for (const query of queriesFor(topic)) searches.push((await context.run("file_search", { query, folder })).output);
  const unreadable = new Map(searches.flatMap((search) => search.unreadable).map(({ path, reason }) => [path, reason]));
  const failures = [...unreadable].flatMap(([path, reason]) =>
    isOnTopic(tailOf(path)) ? { title: basename(path), reason } : [],
  );
  for (const path of new Set(searches.flatMap(({ results }) => results.map((result) => result.path)))) {
    if (unreadable.has(path)) continue;
    await files.read(path).then(consider, (error: unknown) => failures.push(unread(basename(path), error)));
  }
  // A search gives the 20 best matches, and in a year of daily notes this week's need not be among them.
  const rest = searches.some(({ more }) => more)
    ? await files.scan({ folder, readFor: READ_FOR }, consider)
    : undefined;

  const all = [...sources.values()].sort((a, b) => b.passages.length - a.passages.length);
  const isCut = Boolean(all[MOST_FOUND]?.passages.length || rest?.postponed);
  const kept = all
    .slice(0, MOST_FOUND)
    .sort((a, b) => (a.days[0] ?? 0) - (b.days[0] ?? 0) || a.title.localeCompare(b.title));
  return { sources: kept, failures, isCut };
}

function toSource(
  { path, name, text, modified }: Document,
  period: Period,
  isOnTopic?: (text: string) => boolean,
): Source {
  const saved = period.dayAt(Date.parse(modified));
  const hints = { near: notLongAfter(saved) };
  const tail = tailOf(path);
  // A folder further up than its own may be dated for any reason, unless the three spell one date.
  const named = [name, /^\d{4}\/\d\d?\//.test(tail) ? tail : basename(dirname(path))]
    .map((each) => findDate(each.normalize("NFKC"), hints)?.days)
    .find((days) => days?.length);
  const outer: OuterDate = named ? { by: "name", days: named } : { by: "modified", days: [saved] };
  const passages = readPassages(text, named?.[0] ?? hints.near);
  const week = ofTheWeek(
    passages,
    outer,
    period,
    isOnTopic && ((each) => isOnTopic([tail, ...each.context, each.text].join("\n"))),
  );
  return { title: name, kind: isOnTopic ? "found" : "named", location: path, ...week };
}

/** The name and its two nearest folders, as in apollo/2026-W52/notes.md or 2026/12/21.md. */
function tailOf(path: string): string {
  return path.split(/[\\/]/).slice(-3).join("/");
}
