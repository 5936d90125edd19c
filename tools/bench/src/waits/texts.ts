import { createRandom } from "../workspace/skills.js";

const WHO = ["The council", "A driver", "The hospital", "Each depot", "The planning team", "A night nurse", "The port"];
const DID = ["asked for", "paid for", "counted", "objected to", "tested", "reported on", "could do without"];
const WHAT = ["new routes", "electric buses", "shelters", "late services", "fare changes", "stops", "timetables"];
const WHY = ["because demand grew", "after the winter", "although money is short", "as the survey advised"];

export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

/** English prose of about 330 characters a paragraph, the same for the same seed. */
export function paragraphs(count: number, seed = 1): string[] {
  const random = createRandom(2027 + seed);
  const pick = (phrases: string[]): string => phrases[random(phrases.length)]!;
  const sentence = (): string => `${pick(WHO)} ${pick(DID)} ${2 + random(900)} ${pick(WHAT)}, ${pick(WHY)}.`;
  return times(count, () => times(5, sentence).join(" "));
}
