import { existsSync, mkdirSync, realpathSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A reader sees the old text or the new one, and never a part. A link still leads to it, and it keeps its mode. */
export function replaceText(file: string, text: string | Buffer, mode?: number): void {
  const exists = existsSync(file);
  const target = exists ? realpathSync(file) : file;
  mkdirSync(dirname(target), { recursive: true });
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, text, { mode: mode ?? (exists ? statSync(target).mode : undefined) });
  renameSync(draft, target);
}
