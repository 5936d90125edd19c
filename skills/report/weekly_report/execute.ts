import { SkillError } from "@skills/core";
import { chooseNotes, type Note } from "./claims/notes.js";
import { writeClaims } from "./claims/write.js";
import type { Context, Input, Output } from "./dist/types.js";
import { LABELS, type Labels, type Language } from "./labels.js";
import { layOut } from "./layout.js";
import { gather } from "./sources/gather.js";
import type { Gathered } from "./sources/gathered.js";
import { isoDate, weekId } from "./time/days.js";
import { type Period, readPeriod } from "./time/period.js";
import { weekInRequest } from "./time/week.js";
import { isChinese, oneLine } from "./words.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  const topic = oneLine(input.topic);
  if (!topic) throw new SkillError("invalid_input", "topic is blank, but must name a project or a topic.");
  const period = readPeriod(input.week?.trim() || weekInRequest(context.originalQuery), context.config);

  const gathered = await gather(context, { ...input, topic }, period);
  const { notes, isCut } = chooseNotes(gathered.sources, topic);
  if (notes.length === 0 && input.if_empty === "fail") throw nothingFound(topic, period, gathered);

  const language = input.language ?? languageOf(context.originalQuery, input, notes);
  const labels: Labels = LABELS[language];
  const { claims, isDigest } = await writeClaims(context, notes, topic, language);
  const remarks = [
    ...(notes.length === 0 ? [labels.empty] : []),
    ...(isDigest ? [labels.digest] : []),
    ...admitGaps(context, { ...gathered, isCut: isCut || gathered.isCut }, labels),
  ];
  const cited = new Set(claims.flatMap((claim) => claim.notes.flatMap((note) => note.sources)));
  const sources = gathered.sources.filter((source) => cited.has(source));
  return layOut(
    context,
    { title: labels.title(topic, weekId(period.monday)), period, remarks, claims, sources },
    labels,
  );
}

/** The request's language. Without a request, that of the week's name, the topic or the notes. */
function languageOf(request: string | undefined, { topic, week = "" }: Input, notes: readonly Note[]): Language {
  if (request) return isChinese(request) ? "zh" : "en";
  const chinese = notes.filter(({ text }) => isChinese(text)).length;
  return [week, topic].some(isChinese) || chinese * 2 > notes.length ? "zh" : "en";
}

/** The caller is told which sources are missing. The report's readers get only a count, since it may be sent on. */
function admitGaps(context: Context, { sources, failures, isCut }: Required<Gathered>, labels: Labels): string[] {
  if (isCut) context.degrade("some_notes", LABELS.en.cut);
  for (const { title, reason } of failures) context.degrade("without_source", `${title}: ${reason}`);
  const unused = sources.filter(({ passages }) => passages.length === 0);
  // A search always finds notes of other weeks, which is news only if it finds no others.
  const leftOut = unused.length === sources.length ? unused : unused.filter(({ kind }) => kind !== "found");
  return [
    ...(isCut ? [labels.cut] : []),
    ...(failures.length > 0 ? [labels.unread(failures.length)] : []),
    ...(leftOut.length > 0 ? [labels.leftOut(leftOut.length)] : []),
  ];
}

function nothingFound(topic: string, { monday }: Period, { sources, failures }: Required<Gathered>): SkillError {
  const others = sources.flatMap(({ title }) => title || []).slice(0, 3);
  const sentences = [
    `There are no sources on ${topic} for ${isoDate(monday)} to ${isoDate(monday + 6)}, so no report was made.`,
    "Ask the user for another week, the name that their notes use, or the files.",
    ...(others.length > 0 ? [`These have nothing on it in that week: ${others.join(", ")}.`] : []),
    ...failures.slice(0, 3).map(({ title, reason }) => `${title}: ${reason}`),
  ];
  return new SkillError("not_found", sentences.join(" "));
}
