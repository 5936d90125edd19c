import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createHome, defaultHome } from "@skills/core/internal";
import { replaceText } from "@skills/core/tooling";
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
  const stored = { version: VERSION, at: new Date().toISOString(), ...result };
  replaceText(join(home, "eval", `${result.tier}.json`), JSON.stringify(stored), 0o600);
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
