import type { Line } from "./lines.js";

const RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
/** A column of due dates does not say when a row was written. */
const DATE_HEAD = /^(?:date|day|when|updated|(?:date )?completed(?: on)?|(?:完成|更新)?(?:日期|时间))$/i;
const OTHER_HEAD = /^(?:task|owner|status|任务|事项|负责人|状态)$/i;
const DONE = /^(?:done|completed|已完成)$/i;

/** Gives a reader for the rows of Markdown tables, sheets and Word tables, to be shown each line in turn. */
export function tableReader(): (raw: string, next: string) => Line | undefined {
  let dateColumn = -1;
  return (raw, next) => {
    if (RULE.test(raw)) return { text: "" };
    const cells = cellsOf(raw);
    const isHead = RULE.test(next) || cells.filter((cell) => DATE_HEAD.test(cell) || OTHER_HEAD.test(cell)).length > 1;
    if (isHead || cells.length < 2) dateColumn = isHead ? cells.findIndex((cell) => DATE_HEAD.test(cell)) : -1;
    if (cells.length < 2) return undefined;
    if (isHead) return { text: "" };
    const done = cells.some((cell) => DONE.test(cell)) || undefined;
    // As a bullet, so that its date is its own and not that of the rows below.
    return { text: cells.filter(Boolean).join(" · "), indent: 0, done, dateCell: cells[dateColumn] };
  };
}

/** A bullet or a number before a tab is a list from Word, not a row. */
function cellsOf(raw: string): string[] {
  const line = raw.trim();
  const cells = line.startsWith("|")
    ? line.slice(1).split("|")
    : /^\P{L}{1,3}\t[^\t]*$/u.test(line)
      ? []
      : line.split("\t");
  return cells.map((cell) => cell.trim());
}
