import { findClutter } from "./clutter.js";
import type { Box, Page, Paragraph } from "./page.js";
import { scoreBoxes } from "./score-boxes.js";

/** How many levels up the parts of a split body may meet. */
const KINSHIP = 3;

/** The paragraphs of the box that reads most like an article, without the clutter inside it. */
export function findBody(page: Page, headline?: Paragraph): Paragraph[] {
  const clutter = findClutter(page);
  const scores = scoreBoxes(page, clutter, headline);

  // With no prose anywhere, the whole page is the body. Inner boxes come first, and so win a tie.
  let best = { box: page.boxes[0], score: 0 };
  for (const [box, score] of scores) if (score > best.score) best = { box, score };

  const body = new Set<Box | undefined>([best.box]);
  for (const box of page.boxes.slice(1)) {
    const isInside = body.has(box.parent) && !clutter.has(box);
    if (isInside || ((scores.get(box) ?? 0) > 0 && continues(box, best.box))) body.add(box);
  }
  return page.paragraphs.filter(({ box }) => body.has(box));
}

/** Pages split one body around pictures and advertisements, into boxes that are named and nested alike. */
function continues(box: Box, body: Box): boolean {
  if (body.names === "" || box.names !== body.names) return false;
  let [one, other]: (Box | undefined)[] = [box, body];
  for (let level = 0; one && other && level <= KINSHIP; level++) {
    if (one === other) return true;
    if (one.tag !== other.tag || one.tag === "article" || one.hidden !== other.hidden) return false;
    [one, other] = [one.parent, other.parent];
  }
  return false;
}
