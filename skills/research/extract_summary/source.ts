import type { Input } from "./dist/types.js";

/** One item of the input, whichever way it was written. */
export interface Source {
  id: number;
  title?: string;
  /** A URL or a path. */
  link?: string;
  text?: string;
  snippet?: string;
}

const URL_ALONE = /^(?:https?|file):\/\/\S+$/i;
/** Also the types that cannot be read, so that such a path gets an error and is not summarized as a text. */
const DOCUMENT = /^[^\n]{1,1024}\.(?:pdf|docx?|xlsx?|pptx?|md|markdown|txt|csv|html?|rtf|odt)$/i;
/** One word with a slash or an ending, such as notes/README or data.json, is nothing to summarize. */
const ONE_WORD = /^(?=.*(?:[/\\]|\.[a-z]\w{0,4}$))[!-~]{1,1024}$/i;
const FOLDER_FIRST = /^[^\s，。]*[/\\]/;
/** A sentence may end in a URL or a file's name. */
const SENTENCE = /:\/\/|[，。；：！？]|[.!?] \p{Lu}|(?: \p{Ll}+,?){5} /u;

export function sourceOf(item: Input["sources"][number], at: number): Source {
  const id = at + 1;
  if (typeof item === "string") {
    const text = item.trim();
    return isLink(text) ? { id, link: text } : { id, text };
  }
  const first = (...names: string[]) =>
    names.map((name) => item[name]).find((value): value is string => typeof value === "string" && value.trim() !== "");
  return {
    id,
    title: first("title", "name"),
    link: first("link", "url", "path")?.trim(),
    text: first("text", "content", "body"),
    snippet: first("snippet", "passage", "description", "summary"),
  };
}

function isLink(text: string): boolean {
  if (URL_ALONE.test(text) || (text.length <= 1024 && ONE_WORD.test(text))) return true;
  return DOCUMENT.test(text) && (FOLDER_FIRST.test(text) || !SENTENCE.test(text));
}
