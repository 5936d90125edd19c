import { appendFileSync, existsSync, readFileSync } from "node:fs";

const VERSION = 1;

export function readLines<T>(file: string): T[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.flatMap((line, at) => {
    try {
      return line.trim() ? [JSON.parse(line.trim())] : [];
    } catch {
      throw new Error(`${file}, line ${at + 1}, is not JSON. Mend or remove that line.`);
    }
  });
}

export function save(file: string, record: object): void {
  appendFileSync(file, `${JSON.stringify({ version: VERSION, ...record })}\n`);
}

/** What `save` wrote, by id. A later record replaces an earlier one. */
export function loadSaved<T extends { id: string }>(file: string): Map<string, T> {
  const records = existsSync(file) ? readLines<T & { version: number }>(file) : [];
  if (records.some(({ version }) => version !== VERSION)) {
    throw new Error(`${file} is not in format ${VERSION}. Give another folder with --out.`);
  }
  return new Map(records.map((record) => [record.id, record]));
}
