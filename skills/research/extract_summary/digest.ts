import { SkillError } from "@skills/core";
import type { Context, Output } from "./dist/types.js";
import type { Reading } from "./read-source.js";
import type { Source } from "./source.js";

/** A source's entry in the output, and what the search for themes needs besides. */
export interface Digest {
  entry: Output["sources"][number];
  keyPoints: string[];
  language: string;
  text: string;
}

const LONGEST_TITLE = 300;

export async function digestOf(context: Context, { id }: Source, reading: Reading): Promise<Digest> {
  const { link, text, basis } = reading;
  if (!/[\p{L}\p{N}]/u.test(text)) throw new SkillError("empty_content", "It holds no words.");
  const title = reading.title.slice(0, LONGEST_TITLE).replace(/\p{Cs}$/u, "");
  // A file's name would pass for the text's main subject.
  const { output } = await context.run("summarize_content", { title: basis === "file" ? "" : title, content: text });
  const { summary, topics: tags, truncated, key_points: keyPoints, language } = output;
  const entry = { id, title: title || `#${id}`, link, summary, tags, basis, truncated };
  return { entry, keyPoints, language, text };
}
