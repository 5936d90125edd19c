import { constants, copyFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";

export interface ScaffoldFile {
  /** Relative to the scaffold's root, with forward slashes. */
  path: string;
  text: string;
  /** A file to copy, in place of the text. */
  from?: string;
  /** The file exists, and the text goes at its end. */
  append?: boolean;
}

export interface Scaffold {
  root: string;
  files: ScaffoldFile[];
}

/** Never replaces a file, even one that has appeared since the plan was made. */
export async function writeScaffold({ root, files }: Scaffold): Promise<void> {
  for (const { path, text, from, append } of files) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    if (from) await copyFile(from, join(root, path), constants.COPYFILE_EXCL);
    else await writeFile(join(root, path), text, { flag: append ? "a" : "wx" });
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function linesText(...lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
