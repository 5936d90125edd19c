import { dayOf } from "./day.js";
import { plainText } from "./plain-text.js";
import type { Hit } from "./providers/provider.js";

const LONGEST_TITLE = 300;
const LONGEST_SNIPPET = 500;
const LONGEST_LINK = 8192;
const TRACKING = /^(utm_\w+|gclid|fbclid|msclkid|srsltid|spm)$/;

/** A provider's hits as plain text, in its order, without duplicates or links that are not to the web. */
export function toHits(found: readonly Hit[]): Hit[] {
  const seen = new Set<string>();
  return found.flatMap((hit) => {
    const url = URL.parse(hit.link);
    if (!url || !/^https?:$/.test(url.protocol) || url.href.length > LONGEST_LINK) return [];
    const title = plainText(hit.title, LONGEST_TITLE) || url.hostname;
    const snippet = plainText(hit.snippet, LONGEST_SNIPPET);
    // A mirror has another address, and the same words.
    const marks = [pageOf(url), ...(snippet ? [`${title}\n${snippet}`] : [])];
    if (marks.some((mark) => seen.has(mark))) return [];
    for (const mark of marks) seen.add(mark);
    return { title, link: url.href, snippet, date: dayOf(hit.date ?? "") };
  });
}

/** The same for the usual spellings of one page's address. */
function pageOf({ host, pathname, searchParams, hash }: URL): string {
  const query = [...searchParams].filter(([name]) => !TRACKING.test(name)).sort();
  const route = /^#[/!]/.test(hash) ? hash : "";
  const path = pathname.replace(/\/$/, "").replace(/%[\da-f]{2}/g, (escape) => escape.toUpperCase());
  return JSON.stringify([host.replace(/^www\./, ""), path, query, route]);
}
