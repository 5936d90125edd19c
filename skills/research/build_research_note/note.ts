import { redact } from "@skills/core";
import type { Context, Input } from "./dist/types.js";
import { labelsFor } from "./labels.js";
import { asLink, asText } from "./markdown.js";

/** The prose of a note. It is all that a model may touch, so the layout and the source cannot change. */
export type Lines = Pick<Input["summary"], "summary" | "key_points" | "questions">;

export async function renderNote(context: Context, input: Input, lines: Lines): Promise<string> {
  const { title, url = "", site = "", author = "", published = "", summary } = input;
  const labels = labelsFor(summary.language);
  const details = [
    { label: labels.source, value: [asText(site), asLink(redact(url))].filter(Boolean).join(" · ") },
    { label: labels.author, value: asText(author) },
    { label: labels.published, value: asText(published.replace(/^(\d{4}-\d\d-\d\d)T.*/, "$1")) },
  ];
  const fields = {
    labels,
    title: asText(title) || labels.untitled,
    details: details.filter(({ value }) => value),
    truncated: summary.truncated,
    summary: asText(lines.summary),
    key_points: lines.key_points.map(asText).filter(Boolean),
    questions: lines.questions.map(asText).filter(Boolean),
  };
  return `${(await context.render(fields, "note.md.j2")).trim()}\n`;
}
