import { isResult, type Section } from "../sections.js";
import type { Note } from "./notes.js";

export interface Claim {
  section: Section;
  text: string;
  /** Never empty. */
  notes: Note[];
  /** Code cannot check a translation's meaning, so the reader is shown the original too. */
  isTranslated?: boolean;
}

const MOST_HIGHLIGHTS = 3;

/** A note in its own words. */
export function quote(note: Note, section = note.home): Claim {
  return { section, text: note.text, notes: [note] };
}

/** Every note as it is. If none is marked as a highlight, the first that tell of a result are. */
export function digest(notes: readonly Note[]): Claim[] {
  const isMarked = notes.some(({ home }) => home === "highlights");
  const results = isMarked
    ? []
    : notes.filter(({ home, text, isEarlier }) => home === "progress" && !isEarlier && isResult(text));
  const highlights = results.slice(0, MOST_HIGHLIGHTS);
  return notes.map((note) => quote(note, highlights.includes(note) ? "highlights" : note.home));
}
