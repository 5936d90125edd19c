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

/** Whether a person is there to answer a question. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

export function isYes(answer = ""): boolean {
  return /^(y|yes|是)$/i.test(answer.trim());
}
