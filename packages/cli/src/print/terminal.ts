import { styleText } from "node:util";

/** Pages and models write this text, so what would steer a terminal is shown as a sign instead. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** The result. Into a pipe or a file it goes unchanged. */
export function print(text: string): void {
  process.stdout.write(`${(process.stdout.isTTY ? printable(text) : text).replace(/\n$/, "")}\n`);
}

/** A line on standard error: our own label, which may be painted, and then any text. */
export function note(label: string, text = ""): void {
  process.stderr.write(`${label}${printable(text)}\n`);
}

export function paint(style: "red" | "yellow" | "dim", text: string): string {
  return process.stderr.isTTY && process.stderr.hasColors() ? styleText(style, text) : text;
}

/** Rows with their columns lined up. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.slice(0, -1).entries()) widths[at] = Math.max(widths[at] ?? 0, cell.length);
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
