import type { Section } from "../sections.js";
import type { Day } from "../time/days.js";
import type { DateMark } from "./date-marks.js";

/** A heading, a line that acts as one, or a bullet with others under it. */
export interface Parent {
  rank: number;
  text: string;
  section?: Section;
  /** Words to put before each bullet under it, which would make no sense without them. */
  lead?: string;
  /** Its text, if it is a heading that tells more than a section or a date would, such as "Cancelled" or "Billing". */
  subject?: string;
  /** Only a bullet keeps its date here. */
  days?: Day[];
}

/** Markdown's headings rank 1 to 6, and the lines that act as headings in plain text come below them. */
export const RANK = { title: 0, date: 7, subject: 8, label: 9, bullet: 10 };

/** What is in force at a point in a text. Dates are kept apart, since a date on a plain line outlasts headings. */
export class Outline {
  parents: Parent[] = [];
  #dates: { rank: number; days: Day[]; isPlain: boolean; isStatement: boolean }[] = [];

  get days(): Day[] | undefined {
    return (this.parents.findLast(({ days }) => days) ?? this.#dates.at(-1))?.days;
  }

  /** Whether the date in force heads a note, and is not just the start of the log's last line. */
  get isHeaded(): boolean {
    return this.parents.some(({ days }) => days) || this.#dates.at(-1)?.isStatement === false;
  }

  /** Plain text does not show whether a label stands under the subject before it or beside it, so that one is left out. */
  get subjects(): string[] {
    const hasLabel = this.parents.some(({ rank }) => rank === RANK.label);
    return this.parents.flatMap(({ rank, subject }) =>
      subject && !(hasLabel && rank === RANK.subject) ? subject : [],
    );
  }

  get section(): Section | undefined {
    return this.parents.findLast(({ section }) => section)?.section;
  }

  close(rank: number): void {
    this.parents = this.parents.filter((parent) => parent.rank < rank);
  }

  open(parent: Parent): void {
    this.close(parent.rank);
    this.parents.push(parent);
    // "Risks" after a day's heading is still that day's, even at the same level.
    if (parent.rank < RANK.date && !parent.section) this.#dates = this.#dates.filter(({ rank }) => rank < parent.rank);
  }

  /** `level` is that of the heading that holds the date. With none, it lasts as long as the section that it is in. */
  date({ days, isStatement }: DateMark, level?: number): void {
    const within = this.parents.findLast(({ rank, section }) => rank < RANK.date && !section)?.rank ?? 0;
    const earlier = this.#dates.find(({ isPlain }) => isPlain)?.rank ?? Infinity;
    const rank = level ?? Math.min(within + 0.5, earlier);
    this.#dates = [
      ...this.#dates.filter((date) => date.rank < rank),
      { rank, days, isPlain: level === undefined, isStatement },
    ];
  }
}
