import { SkillError, survivable } from "@skills/core";
import type { Context, Output } from "./dist/types.js";
import type { Source } from "./source.js";

export interface Reading {
  title: string;
  link?: string;
  text: string;
  basis: Output["sources"][number]["basis"];
}

export async function readSource(context: Context, source: Source, snippetsOnly: boolean): Promise<Reading> {
  const { id, title = "", link, text, snippet } = source;
  if (text) return { title, link, text, basis: "text" };
  const fromSnippet = snippet ? ({ title, link, text: snippet, basis: "snippet" } as const) : undefined;
  if (fromSnippet && (snippetsOnly || !link)) return fromSnippet;
  if (!link) throw new SkillError("invalid_input", "It is empty. Give it a link, a path or a text.");
  try {
    const whole = await readWhole(context, link);
    return { ...whole, title: title || whole.title };
  } catch (error) {
    if (!fromSnippet) throw error;
    context.degrade("snippet", `Only the snippet of source ${id} was read. ${survivable(error).summary}`);
    return fromSnippet;
  }
}

/** Files are read by a skill of their own, so that a run with none does not count as having read private data. */
async function readWhole(context: Context, link: string): Promise<Reading> {
  if (/^https?:/i.test(link)) {
    const { url, title, content } = (await context.run("web_fetch_article", { url: link })).output;
    return { title, link: url, text: content, basis: "page" };
  }
  if (/^www\./i.test(link)) throw new SkillError("invalid_input", `Start ${link} with https:// if it is a URL.`);
  const { path, name, text } = (await context.run("read_document", { path: link })).output;
  return { title: name, link: path, text, basis: "file" };
}
