import { basename } from "node:path";
import type { Document } from "@skills/files";
import type { Context } from "../dist/types.js";
import { notLongAfter } from "../time/find-date.js";
import type { Period } from "../time/period.js";
import { fileDate, tailOf } from "./file-date.js";
import { type Gathered, unread } from "./gathered.js";
import { ofTheWeek } from "./of-the-week.js";
import { readPassages } from "./passages.js";
import type { Passage, Source } from "./source.js";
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
  function consider(document: Document, pathInRoot = ""): void {
    const { path, text } = document;
    const place = `${pathInRoot}\n${tailOf(path)}`;
    if (unreadable.has(path) || OWN_REPORT.test(text) || !isOnTopic(`${place}\n${text}`)) return;
    sources.set(path, toSource(document, period, { place, isOnTopic }));
  }

  const searches = [];
  for (const query of queriesFor(topic)) searches.push((await context.run("file_search", { query, folder })).output);
  const unreadable = new Map(searches.flatMap((search) => search.unreadable).map(({ path, reason }) => [path, reason]));
  const failures = [...unreadable].flatMap(([path, reason]) =>
    isOnTopic(tailOf(path)) ? { title: basename(path), reason } : [],
  );
  const paths = [...new Set(searches.flatMap(({ results }) => results.map((result) => result.path)))];
  // A search gives the 20 best matches, and in a year of daily notes this week's need not be among them. And only a
  // scan tells whether a folder further up, named for the topic, is inside the roots.
  const mustScan =
    searches.some(({ more }) => more) || paths.some((path) => isOnTopic(path) && !isOnTopic(tailOf(path)));
  const rest = mustScan ? await files.scan({ folder, readFor: READ_FOR }, consider) : undefined;
  for (const path of paths) {
    if (unreadable.has(path) || sources.has(path)) continue;
    await files.read(path).then(consider, (error: unknown) => failures.push(unread(basename(path), error)));
  }

  const all = [...sources.values()].sort((a, b) => b.passages.length - a.passages.length);
  const isCut = Boolean(all[MOST_FOUND]?.passages.length || rest?.postponed);
  const kept = all
    .slice(0, MOST_FOUND)
    .sort((a, b) => (a.days[0] ?? 0) - (b.days[0] ?? 0) || a.title.localeCompare(b.title));
  return { sources: kept, failures, isCut };
}

/** `found` is for a file that the user did not name: the part of its path that may tell its topic, and the topic. */
function toSource(
  { path, name, text, modified }: Document,
  period: Period,
  found?: { place: string; isOnTopic(text: string): boolean },
): Source {
  const saved = period.dayAt(Date.parse(modified));
  const outer = fileDate(path, saved);
  const isStated = outer.by === "name";
  const passages = readPassages(text, {
    near: isStated ? outer.days[0]! : notLongAfter(saved),
    isStated,
    latest: saved,
  });
  const isMixed = found && !found.isOnTopic(found.place);
  const wanted = (each: Passage) => !isMixed || found.isOnTopic([found.place, ...each.context, each.text].join("\n"));
  const week = ofTheWeek(passages, outer, period, wanted);
  return { title: name, kind: found ? "found" : "named", location: path, isMixed, ...week };
}
