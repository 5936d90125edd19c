import type { Input } from "./dist/types.js";

/** One item of the input, whichever way it was written. */
export interface Source {
  id: number;
  title?: string;
  /** A URL or a path. */
  link?: string;
  text?: string;
  snippet?: string;
  note?: string;
}

const URL_ALONE = /^(?:https?|file):\/\/\S+$/i;
/** Also the types that cannot be read, so that such a path gets an error and is not summarized as a text. */
const PATH_ALONE = /^[^\n]{1,1024}\.(?:pdf|docx?|xlsx?|pptx?|md|markdown|txt|csv|html?|rtf|odt)$/i;

export function sourceOf(item: Input["sources"][number], at: number): Source {
  const id = at + 1;
  if (typeof item === "string") {
    const text = item.trim();
    // A sentence may end in a URL, and that is no path.
    const isLink = URL_ALONE.test(text) || (PATH_ALONE.test(text) && !text.includes("://"));
    return isLink ? { id, link: text } : { id, text };
  }
  const first = (...names: string[]) =>
    names.map((name) => item[name]).find((value): value is string => typeof value === "string" && value.trim() !== "");
  return {
    id,
    title: first("title", "name"),
    link: first("link", "url", "path")?.trim(),
    text: first("text", "content"),
    snippet: first("snippet", "passage"),
    note: first("note"),
  };
}
