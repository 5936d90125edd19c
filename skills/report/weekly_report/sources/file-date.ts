import { basename, dirname } from "node:path";
import type { Day } from "../time/days.js";
import { findDate, notLongAfter } from "../time/find-date.js";
import { shortDate } from "../time/short-date.js";
import type { OuterDate } from "./source.js";

const SHORT = /(?<![\da-z.])(?:(?:week[ _-]?|w|第)\d\d?|\d\d?[-.]\d\d?)(?!\d)/i;
/** In days. "Week 3" or "10.12" in a name is taken for a date only if the file was saved this soon after it. */
const SOON = 14;

/** A file's date by its path, or else by the day on which it was last saved. */
export function fileDate(path: string, saved: Day): OuterDate {
  const hints = { near: notLongAfter(saved) };
  const [name, tail] = [basename(path).normalize("NFKC"), tailOf(path)];
  // A folder further up than its own may be dated for any reason, unless the three spell one date.
  const folder = /^\d{4}\/\d\d?\//.test(tail) ? tail : basename(dirname(path));
  const short = shortDate(SHORT.exec(name)?.[0] ?? "", hints)?.filter((day) => day <= saved && day >= saved - SOON);
  const named = [findDate(name, hints)?.days, findDate(folder.normalize("NFKC"), hints)?.days, short].find(
    (days) => days?.length,
  );
  return named ? { by: "name", days: named } : { by: "modified", days: [saved] };
}

/** The name and its two nearest folders, as in apollo/2026-W52/notes.md or 2026/12/21.md. */
export function tailOf(path: string): string {
  return path.split(/[\\/]/).slice(-3).join("/");
}
