import { isHeading } from "./elements.js";
import { findBody } from "./find-body.js";
import { findTitle } from "./find-title.js";
import { type Metadata, readMetadata } from "./metadata.js";
import { parsePage } from "./parse-page.js";
import { trimBody } from "./trim-body.js";

export interface Article extends Metadata {
  title: string;
  content: string;
}

/** `title` and `content` are empty when the page has none. */
export function extractArticle(html: string): Article {
  const page = parsePage(html);
  const { titles, ...metadata } = readMetadata(page.declared);
  const title = findTitle(page.paragraphs, titles, metadata.site);
  const content = trimBody(findBody(page, title.headline), title.text)
    .map(({ text, box }) => (isHeading(box.tag) ? `## ${text}` : text))
    .join("\n\n");
  return { title: title.text, content, ...metadata };
}
