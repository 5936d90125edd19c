import { fieldsOf } from "./shortlist/fields.js";
import { isNumber, isSpelt, termsOf } from "./shortlist/terms.js";
import type { Findable } from "./shortlist/types.js";
import { sharedWords } from "./shortlist/why.js";
import { splitUrls } from "./urls.js";

/** A request's words as ranking sees them against one skill. */
export interface WordGaps {
  /** In the skill's name, description, tags, examples or parameters. */
  held: string[];
  missing: string[];
  /** Only in its sentences on when not to use it, which ranking leaves out and a model obeys. */
  refused: string[];
}

const LONGEST = 2000;

export function wordGaps(request: string, skill: Findable): WordGaps {
  const fields = fieldsOf(skill, 0);
  const whole = { ...fields, description: skill.description ?? "" };
  const gaps: WordGaps = { held: [], missing: [], refused: [] };
  const text = splitUrls(request.slice(0, LONGEST)).text.replace(/\S+@\S+/g, " ");
  const words = [...new Intl.Segmenter("zh", { granularity: "word" }).segment(text)].map(({ segment }) => segment);
  for (const word of new Set(words.map((each) => each.toLowerCase()))) {
    const [term] = termsOf(word);
    // A Chinese character on its own is nearly always a particle or a pronoun.
    if (!term || isNumber(term) || word.length < 2) continue;
    const isIn = (texts: typeof fields): boolean =>
      isSpelt(term) ? Object.keys(sharedWords(word, texts)).length > 0 : Object.values(texts).join().includes(word);
    gaps[isIn(fields) ? "held" : isIn(whole) ? "refused" : "missing"].push(word);
  }
  return gaps;
}
