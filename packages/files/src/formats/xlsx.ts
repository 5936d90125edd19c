import readWorkbook from "read-excel-file/node";
import type { Extracted } from "../fault.js";
import type { Limits } from "../types.js";
import { xmlParts } from "./office-zip.js";

/** The date of a cell that holds only a time, in each of Excel's two calendars. */
const DAY_ZERO = ["1899-12-30", "1904-01-01"];

/** Each sheet is its name and then a line for each row, with tabs between the cells. */
export async function extract(bytes: Buffer, limits: Limits): Promise<Extracted> {
  const parts = await xmlParts(bytes, limits);
  if (!(parts instanceof Map)) return parts;

  // A sheet that is only a chart has no data.
  const sheets = (await readWorkbook(bytes)).map(({ sheet, data = [] }) => {
    const rows = data.flatMap((row) => row.map(cellText).join("\t").trimEnd() || []);
    return [sheet, ...rows].join("\n");
  });
  return { text: sheets.join("\n\n") };
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? "");
  // toJSON gives null for a number that is styled as a date but is too large to be one.
  const [date = "", time = ""] = (cell.toJSON() ?? "").split(/[T.]/);
  if (DAY_ZERO.includes(date)) return time;
  return time === "00:00:00" ? date : `${date} ${time}`.trim();
}
