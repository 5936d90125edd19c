import { isHeading } from "./elements.js";
import type { Box, Page } from "./page.js";
import { essence } from "./text.js";

const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words.trim().split(/\s+/).join("|")})\\b`);

const CLUTTER_TAGS = new Set(["aside", "dialog", "figcaption", "figure", "footer", "header", "menu", "nav"]);
const EXHIBIT_TAGS = new Set(["blockquote", "pre", "table"]);

const DISCUSSION_NAMES = anyWord("comments? commentlist replies respond");
const CLUTTER_NAMES = anyWord(`
  ads? advert[a-z]* adsense sponsor[a-z]* promo[a-z]* banner
  nav navbar navbox navigation menu breadcrumbs? crumbs? pagination pager toolbar toc sidebar rail footer masthead
  complementary contentinfo dialog modal popup tooltip cookies? consent gdpr noprint
  share[a-z]* sharing social follow likes? rating print
  related[a-z]* recommend[a-z]* recirc[a-z]* trending popular teaser prev previous next readmore
  newsletter subscribe subscription signup login cta donate
  [a-z]*caption credits? [a-z]*gallery slideshow carousel player
  byline author bio meta metadata postinfo date timestamp tags categories copyright disclaimer disclosure nocontent
`);
const EMBED_NAMES = anyWord("embed[a-z]* tweet");

export function isDiscussion({ names }: Box): boolean {
  return DISCUSSION_NAMES.test(names);
}

export function hasClutterName(names: string): boolean {
  return names !== "" && (CLUTTER_NAMES.test(names) || DISCUSSION_NAMES.test(names));
}

/** The boxes that present themselves as something other than article text. */
export function findClutter(page: Page): Set<Box> {
  const exhibits = holdersOfExhibits(page);
  const sections = namedAfterHeadings(page);
  const isClutter = (box: Box): boolean => {
    if (box.tag === "body") return false;
    if (box.hidden || isDiscussion(box)) return true;
    if (exhibits.has(box) && (box.tag === "figure" || EMBED_NAMES.test(box.names))) return false;
    return CLUTTER_TAGS.has(box.tag) || (hasClutterName(box.names) && !sections.has(box));
  };
  return new Set(page.boxes.filter(isClutter));
}

/** A quotation, a listing or a table is part of the article even when it is framed like a picture. */
function holdersOfExhibits({ boxes }: Page): Set<Box | undefined> {
  const holders = new Set<Box | undefined>();
  for (const box of boxes.toReversed()) {
    if (EXHIBIT_TAGS.has(box.tag) || holders.has(box)) holders.add(box).add(box.parent);
  }
  return holders;
}

/** In `<section id="sharing-state"><h2>Sharing state</h2>`, the id is only an anchor. */
function namedAfterHeadings({ paragraphs }: Page): Set<Box> {
  const named = new Set<Box>();
  for (const { box, text } of paragraphs) {
    if (!isHeading(box.tag)) continue;
    for (const candidate of [box, box.parent!]) {
      const isSlug = candidate.names.includes(" ") && candidate.names.length <= text.length;
      if (isSlug && essence(candidate.names) === essence(text)) named.add(candidate);
    }
  }
  return named;
}
