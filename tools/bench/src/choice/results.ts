// A folder of results holds cases.jsonl, and modes/LABEL.jsonl for each mode.
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Attempt, attempt } from "./attempt.js";
import type { Endpoint } from "./endpoint.js";
import { loadSaved, save } from "./lines.js";
import type { Mode } from "./modes.js";
import type { Case } from "./sample.js";

const MOST_ERRORS_IN_A_ROW = 3;

/** A case keeps the skills that it was first saved with, so that modes stay comparable when the ranking changes. */
export function pinCases(folder: string, drawn: Case[]): Case[] {
  mkdirSync(join(folder, "modes"), { recursive: true });
  const file = join(folder, "cases.jsonl");
  const saved = loadSaved<Case>(file);
  for (const one of drawn) if (!saved.has(one.id)) save(file, one);
  return drawn.map((one) => saved.get(one.id) ?? one);
}

export function loadModes(folder: string): Map<string, Map<string, Attempt>> {
  const modes = join(folder, "modes");
  const files = existsSync(modes) ? readdirSync(modes).filter((file) => file.endsWith(".jsonl")) : [];
  return new Map(files.map((file) => [basename(file, ".jsonl"), loadSaved<Attempt>(join(modes, file))]));
}

/** Tries the cases that have no result yet, and yields each attempt once it is saved. */
export async function* runMode(folder: string, cases: Case[], mode: Mode, endpoint: Endpoint): AsyncGenerator<Attempt> {
  const file = join(folder, "modes", `${mode.label}.jsonl`);
  const done = [...loadSaved<Attempt>(file).values()].filter(({ harnessError }) => !harnessError);
  if (done.some((old) => old.model !== endpoint.model || !isDeepStrictEqual(old.mode, mode))) {
    throw new Error(`${file} holds results of another model or other options. Give another --mode or --out.`);
  }
  let errors = 0;
  for (const one of cases.filter(({ id }) => !done.some((old) => old.id === id))) {
    const tried = await attempt(one, mode, endpoint);
    save(file, tried);
    yield tried;
    errors = tried.harnessError ? errors + 1 : 0;
    if (errors === MOST_ERRORS_IN_A_ROW) throw new Error(`Stopped after ${errors} errors: ${tried.harnessError}`);
  }
}
