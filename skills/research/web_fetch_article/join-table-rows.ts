import { isCell } from "./elements.js";
import type { Box, Paragraph } from "./page.js";

/** Makes each row of a data table one paragraph. A cell with several paragraphs is page layout, and stays as it is. */
export function joinTableRows(paragraphs: readonly Paragraph[]): Paragraph[] {
  const runs: Paragraph[][] = [];
  for (const paragraph of paragraphs) {
    const run = runs.at(-1);
    const row = cellOf(paragraph)?.parent;
    if (run && row && row === cellOf(run[0]!)?.parent) run.push(paragraph);
    else runs.push([paragraph]);
  }
  return runs.flatMap((run) => (run.length > 1 && new Set(run.map(cellOf)).size === run.length ? join(run) : run));
}

function cellOf({ box }: Paragraph): Box | undefined {
  const cell = box.tag === "p" ? box.parent : box;
  return cell && isCell(cell.tag) ? cell : undefined;
}

function join(cells: readonly Paragraph[]): Paragraph {
  const text = cells.map((cell) => cell.text).join(" | ");
  const linked = cells.reduce((sum, cell) => sum + cell.linkShare * cell.text.length, 0);
  return { text, box: cellOf(cells[0]!)!.parent!, linkShare: linked / text.length };
}
