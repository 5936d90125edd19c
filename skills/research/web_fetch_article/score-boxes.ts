import { isDiscussion } from "./clutter.js";
import { isHeading } from "./elements.js";
import type { Box, Page, Paragraph } from "./page.js";
import { endsSentence, sizeOf } from "./text.js";

/** Text up to this size is a label, not prose. */
const LABEL_SIZE = 20;
const FRAGMENT_WEIGHT = 0.6;
const LINK_PENALTY = 0.15;
/** Prose counts for less at each level above it, so a wider box wins only by adding a good deal more. */
const NESTING_DECAY = 0.68;
const CLUTTER_TRUST = 0.25;
const DISCUSSION_TRUST = 0.1;
const BODY_NAME_BONUS = 1.25;
/** A box's score is halved when this much other prose lies between the headline and it. */
const HALVING_DISTANCE = 1500;
/** Inside clutter, less prose than this is only a notice. */
const NOTICE_SIZE = 200;

const BODY_NAMES = /\b(article|entry|post|story) ?(body|content|text)\b/;
/** These arrange the text of the box around them, and add no level. */
const FLOW_TAGS = new Set(["blockquote", "dd", "dl", "li", "ol", "p", "table", "tbody", "tr", "ul"]);

/** The root's parent is `undefined`, and has no entry. */
type ByBox<Value> = Map<Box | undefined, Value>;

interface Tally {
  /** The worth of the paragraphs directly in the box, and of those further down. */
  own: number;
  nested: number;
  /** How many paragraphs and child boxes hold text. */
  parts: number;
  /** How much prose lies between the headline and its first paragraph. */
  distance: number;
}

/** For each box, how likely it is to be the article's body. Zero or less means not at all. */
export function scoreBoxes(page: Page, clutter: ReadonlySet<Box>, headline?: Paragraph): Map<Box, number> {
  const trusts = trustOf(page, clutter);
  const tallies = tallyParagraphs(page, trusts, headline);
  const subheaded = new Set(page.boxes.filter(({ tag }) => isHeading(tag) && tag !== "h1").map((box) => box.parent));

  const scores = new Map<Box, number>();
  for (const box of page.boxes.toReversed()) {
    const tally = tallies.get(box)!;
    if (tally.parts === 0) continue;
    const prose = tally.own + tally.nested * (tally.parts > 1 ? NESTING_DECAY : 1);
    const trust = trusts.get(box)!;
    const bonus = BODY_NAMES.test(box.names) ? BODY_NAME_BONUS : 1;
    const nearness = 1 / (1 + tally.distance / HALVING_DISTANCE);
    if (trust === 1 || prose >= NOTICE_SIZE) scores.set(box, prose * trust * bonus * nearness);

    const parent = tallies.get(box.parent);
    if (!parent || clutter.has(box)) continue;
    const isOneParagraph = tally.parts === 1 && tally.own !== 0;
    const isChapter = box.tag === "section" && subheaded.has(box);
    parent[isOneParagraph || isChapter || FLOW_TAGS.has(box.tag) ? "own" : "nested"] += prose;
    parent.parts++;
    parent.distance = Math.min(parent.distance, tally.distance);
  }
  return scores;
}

function tallyParagraphs(page: Page, trusts: ByBox<number>, headline?: Paragraph): ByBox<Tally> {
  const tallies: ByBox<Tally> = new Map(
    page.boxes.map((box) => [box, { own: 0, nested: 0, parts: 0, distance: Infinity }]),
  );

  let distance = 0;
  let isPastHeadline = headline === undefined;
  for (const paragraph of page.paragraphs) {
    const tally = tallies.get(paragraph.box)!;
    const worth = worthOf(paragraph);
    tally.own += worth;
    tally.parts++;
    tally.distance = Math.min(tally.distance, distance);
    if (isPastHeadline && worth > 0) distance += worth * trusts.get(paragraph.box)!;
    isPastHeadline ||= paragraph === headline;
  }
  return tallies;
}

function worthOf({ text, box, linkShare }: Paragraph): number {
  if (isHeading(box.tag)) return 0;
  const size = sizeOf(text);
  if (linkShare > 0.5) return -size * LINK_PENALTY;
  return Math.max(0, size * (1 - linkShare) - LABEL_SIZE) * (endsSentence(text) ? 1 : FRAGMENT_WEIGHT);
}

/** Clutter is doubted rather than ruled out, because a name such as `sidebar-layout` may wrap the whole page. */
function trustOf({ boxes }: Page, clutter: ReadonlySet<Box>): ByBox<number> {
  const trusts: ByBox<number> = new Map();
  for (const box of boxes) {
    const inherited = box.tag === "main" ? 1 : (trusts.get(box.parent) ?? 1);
    const doubted = isDiscussion(box) ? DISCUSSION_TRUST : CLUTTER_TRUST;
    trusts.set(box, clutter.has(box) && box.tag !== "main" ? Math.min(inherited, doubted) : inherited);
  }
  return trusts;
}
