import { decodeHTML } from "entities/decode";
import type { Declarations } from "./page.js";
import { tidy } from "./text.js";

/** Longer values are not names, dates or titles. */
const LONGEST_VALUE = 300;

export interface Metadata {
  author?: string;
  published?: string;
  site?: string;
  language?: string;
}

/** What the page declares, and nothing guessed. `titles` has the most trusted first. */
export function readMetadata(declared: Declarations): Metadata & { titles: string[] } {
  const article = declared.linkedData.flatMap(nodesOf).find(isArticle) ?? {};
  const meta = (...names: string[]) => names.map((name) => declared.meta.get(name));

  const found = {
    author: usable(
      nameOf(article.author),
      ...meta("author", "article:author", "dc.creator", "citation_author"),
    )[0]?.replace(/^by /i, ""),
    published: usable(
      article.datePublished,
      ...meta("article:published_time", "datepublished", "pubdate", "publishdate", "dc.date", "date"),
    ).find((date) => /(19|20)\d\d/.test(date)),
    site: usable(...meta("og:site_name"), nameOf(article.publisher), ...meta("application-name"))[0],
    language: usable(declared.language, ...meta("content-language", "og:locale"))[0]?.replaceAll("_", "-"),
  };
  return {
    ...Object.fromEntries(Object.entries(found).filter(([, value]) => value)),
    titles: usable(...meta("og:title", "twitter:title"), article.headline, declared.title),
  };
}

/** Publishing systems leave entities in JSON-LD, and put profile addresses where names belong. */
function usable(...values: unknown[]): string[] {
  return values
    .map((value) => (typeof value === "string" ? tidy(decodeHTML(value)) : ""))
    .filter((value) => value !== "" && value.length <= LONGEST_VALUE && !/^https?:\/\//.test(value));
}

function nodesOf(source: string): Record<string, unknown>[] {
  try {
    return [JSON.parse(source)].flat().flatMap((node) => Object(node)["@graph"] ?? node);
  } catch {
    // Broken JSON-LD is common, and the meta tags usually say the same.
    return [];
  }
}

function isArticle(node: unknown): boolean {
  return [Object(node)["@type"]].flat().some((type) => typeof type === "string" && /(Article|Posting)$/.test(type));
}

/** JSON-LD gives a person or an organisation as a name, an object with one, or a list of either. */
function nameOf(value: unknown): string {
  return [value]
    .flat()
    .flatMap((one) => usable(Object(one).name ?? one))
    .join(", ");
}
