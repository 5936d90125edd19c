import type { Line } from "./lines.js";

const RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
/** A column of due dates does not say when a row was written. */
const DATE_HEAD = /^(?:date|day|when|updated|(?:date )?completed(?: on)?|(?:完成|更新)?(?:日期|时间))$/i;
const OTHER_HEAD = /^(?:task|owner|status|任务|事项|负责人|状态)$/i;
const FIGURE = /^[^\p{L}\d]{0,2}\d/u;
const DONE = /^(?:done|completed|已完成)$/i;

/** Gives a reader for the rows of Markdown tables, sheets and Word tables, to be shown each line in turn. */
export function tableReader(): (raw: string, next: string) => Line | undefined {
  let heads: string[] = [];
  let isPiped = false;
  return (raw, next) => {
    if (RULE.test(raw)) return { text: "" };
    isPiped = raw.includes("|") && (isPiped || RULE.test(next) || raw.trimStart().startsWith("|"));
    const cells = cellsOf(raw, isPiped, heads.length);
    const isHead = RULE.test(next) || cells.filter((cell) => DATE_HEAD.test(cell) || OTHER_HEAD.test(cell)).length > 1;
    if (isHead || cells.length < 2) heads = isHead ? cells : [];
    if (cells.length < 2) return undefined;
    if (isHead) return { text: "" };

    const dateColumn = heads.findIndex((head) => DATE_HEAD.test(head));
    // A figure means nothing without the name of its column.
    const shown = cells.map((cell, at) =>
      heads[at] && at > 0 && at !== dateColumn && FIGURE.test(cell) ? `${heads[at]}: ${cell}` : cell,
    );
    const done = cells.some((cell) => DONE.test(cell)) || undefined;
    // As a bullet, so that its date is its own and not that of the rows below.
    return { text: shown.filter(Boolean).join(" · "), indent: 0, done, dateCell: cells[dateColumn] };
  };
}

function cellsOf(raw: string, isPiped: boolean, columns: number): string[] {
  const line = raw.trim();
  // A bullet or a number before a tab is a list from Word, not a row.
  if (!isPiped && /^\P{L}{1,3}\t[^\t]*$/u.test(line)) return [];
  // A tab at the start is an empty cell only in a table.
  const cells = isPiped ? line.replace(/^\|/, "").split("|") : (columns > 0 ? raw : line).split("\t");
  return cells.map((cell) => cell.trim());
}
