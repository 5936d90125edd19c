import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createHome, defaultHome } from "@skills/core";
import type { BaselineComparison } from "./compare.js";
import type { EvalReport } from "./types.js";

const VERSION = 1;

export interface StoredEval extends EvalReport {
  version: typeof VERSION;
  /** ISO 8601. */
  at: string;
  /** Only some skills' cases ran. */
  partial: boolean;
  baseline: BaselineComparison;
}

/** Keeps a result as its tier's last. */
export function saveEval(result: Omit<StoredEval, "version" | "at">, home = defaultHome()): void {
  createHome(home);
  mkdirSync(join(home, "eval"), { recursive: true, mode: 0o700 });
  const file = join(home, "eval", `${result.tier}.json`);
  // The studio may be reading it.
  const draft = `${file}.${process.pid}.tmp`;
  writeFileSync(draft, JSON.stringify({ version: VERSION, at: new Date().toISOString(), ...result }), { mode: 0o600 });
  renameSync(draft, file);
}

/** The last result of each tier that has one, the shortlist's first. One that is damaged or in another format is left out. */
export async function lastEvals(home = defaultHome()): Promise<StoredEval[]> {
  const reading = ["shortlist", "model"].map((tier) =>
    readFile(join(home, "eval", `${tier}.json`), "utf8")
      .then((text) => JSON.parse(text) as StoredEval)
      .catch(() => undefined),
  );
  return (await Promise.all(reading)).filter((stored): stored is StoredEval => stored?.version === VERSION);
}
