import type { Section } from "../sections.js";
import type { Day } from "../time/days.js";

export type DatedBy = OuterDate["by"] | "text" | "unclear" | "nothing";

/** One statement: a bullet, a row or a few sentences. */
export interface Passage {
  text: string;
  /** The headings that it stands under, outermost first. */
  context: string[];
  /** Those of them that tell more than a section or a date would. */
  subjects: string[];
  /** Where its heading or label puts it. */
  section?: Section;
  /** The readings of the date that the text gives it. */
  days?: Day[];
  /** Nothing firm puts it in the week, and its own words name only earlier days. */
  isEarlier?: boolean;
}

export interface Source {
  /** A given item may have none. It is then called by its number, in the report's language. */
  title: string;
  number?: number;
  kind: "item" | "named" | "found" | "web";
  location?: string;
  /** It was found by its text alone, so the rest of it may be on other matters. */
  isMixed?: boolean;
  datedBy: DatedBy;
  /** The days of the week that it speaks of. */
  days: Day[];
  /** Only those of the week. */
  passages: Passage[];
}

export interface Failure {
  title: string;
  reason: string;
}

/** A date from outside the text, for the passages that the text does not date. */
export interface OuterDate {
  by: "name" | "modified" | "given";
  days: Day[];
}
