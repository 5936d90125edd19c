import { isHeading } from "./elements.js";
import type { Paragraph } from "./page.js";
import { essence, sizeOf } from "./text.js";

/** What sets a title apart from the site and section around it. Chinese titles use no spaces for that. */
const SEPARATOR = /\s[-–—·»]+\s|\s?[|｜]\s?|(?<=\p{sc=Han})[-_]+|[-_]+(?=\p{sc=Han})/u;
const SITE_NAME_SIZE = 30;

export interface Title {
  text: string;
  /** Where the page shows it. */
  headline?: Paragraph;
}

/** Prefers a heading that a declared title confirms, because that has no site name attached. */
export function findTitle(paragraphs: readonly Paragraph[], titles: readonly string[], site = ""): Title {
  const siteName = essence(site);
  const headings = paragraphs.filter(
    ({ box, text }) => isHeading(box.tag) && !box.hidden && essence(text) !== siteName,
  );
  const forms = titles.map((title) => ({ whole: essence(title), core: essence(coreOf(title, site)) }));
  const confirmed = headings.filter(({ text }) => {
    const heading = essence(text);
    return forms.some(({ whole, core }) => whole.includes(heading) && heading.length * 2 > core.length);
  });
  const isTopLevel = ({ box }: Paragraph) => box.tag === "h1";

  const headline = confirmed.find(isTopLevel) ?? confirmed[0];
  if (headline) return { text: headline.text, headline };
  const firstHeading = headings.find(isTopLevel);
  const text = titles[0] ? coreOf(titles[0], site) : ((firstHeading ?? headings[0])?.text ?? "");
  return { text, headline: firstHeading };
}

/** The title without the site's name, and without the short parts that trail it. */
function coreOf(title: string, site: string): string {
  const parts = title.split(SEPARATOR).filter((part) => essence(part) !== "" && essence(part) !== essence(site));
  const first = parts[0] ?? title;
  const last = parts.findLast((part) => sizeOf(part) > Math.min(SITE_NAME_SIZE, 2 * sizeOf(first))) ?? first;
  return title.slice(title.indexOf(first), title.indexOf(last) + last.length).trim();
}
