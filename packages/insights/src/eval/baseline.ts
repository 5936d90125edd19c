// One JSON record a line, sorted and with no times or scores, so that a diff shows just what changed and merges are clean.
import { existsSync } from "node:fs";
import type { Findable } from "@skills/agent";
import { isRecord, SkillError } from "@skills/core";
import { canonicalJson, problemsError, sha256, tryParse } from "@skills/core/internal";
import { readText, replaceText } from "@skills/core/tooling";
import type { CaseResult, EvalCase, EvalReport, Setup } from "./types.js";

export const BASELINE_FILE = "eval-baseline.jsonl";
const VERSION = 1;
const FORMAT = "agent-skills eval baseline";
const LARGEST = 200_000_000;

export interface BaselineRecord extends Pick<Setup, "tier" | "by">, Partial<Pick<EvalCase, "expect" | "request">> {
  skill: string;
  /** In a record with no request: a hash of the skill's text, which tells later whether it was edited. */
  text?: string;
  rank?: number | null;
  runs?: number;
  called?: number;
  succeeded?: number;
  /** A hash of the expected arguments. Successes compare only while it stays the same. */
  with?: string;
}

/** Undefined if there is no such file. */
export function readBaseline(file: string): BaselineRecord[] | undefined {
  if (!existsSync(file)) return undefined;
  function refuse(line: number, text: string): never {
    throw problemsError([{ code: "invalid_baseline", file, line, message: `${file}:${line}: ${text}` }]);
  }
  const restore = "Restore the file from git, or delete it and run agent-skills eval --update.";
  const [head = "", ...lines] = readText(file, LARGEST).split("\n");
  const { format, version } = Object(tryParse(head));
  if (format !== FORMAT) refuse(1, `this is not an eval baseline. ${restore}`);
  if (version !== VERSION)
    refuse(1, `it is in format ${JSON.stringify(version)}, and this release reads ${VERSION}. Upgrade agent-skills.`);
  return lines.flatMap((line, at) => {
    const record = tryParse(line);
    if (isBaselineRecord(record)) return record;
    if (!line.trim()) return [];
    const fault = line.startsWith("<<<<<<<") ? "it holds a merge conflict" : "this line is damaged";
    return refuse(at + 2, `${fault}. ${restore}`);
  });
}

/**
 * Replaces the records of the report's tier and model, and keeps the rest.
 * With `only`, it replaces just those skills' records. `skills` is the whole catalogue.
 */
export function writeBaseline(
  file: string,
  report: EvalReport,
  skills: readonly Findable[],
  only?: readonly string[],
): void {
  const { tier, by, total, cases } = report;
  if (total.harnessErrors > 0)
    throw new SkillError("harness_error", "A run with harness errors cannot be the baseline.");
  if (only && tier === "shortlist") {
    const why = "One skill's text moves the others' ranks, so the shortlist's baseline is written whole.";
    throw new SkillError("invalid_options", `${why} Name no skill.`);
  }
  const kept = (readBaseline(file) ?? []).filter(
    (old) => old.tier !== tier || old.by !== by || (only && !only.includes(old.skill)),
  );
  const texts = tier === "shortlist" ? skills.map((skill) => ({ skill: skill.name, text: textHash(skill) })) : [];
  const fresh = [...texts, ...cases.map(recordOf)].map((record) => ({ tier, by, ...record }));
  const lines = [...kept, ...fresh].map((record) => JSON.stringify(record)).sort();
  replaceText(file, [JSON.stringify({ format: FORMAT, version: VERSION }), ...lines, ""].join("\n"));
}

function recordOf(one: CaseResult): Omit<BaselineRecord, "tier" | "by"> {
  const { skill, expect, request, place, runs, called, succeeded } = one;
  if (!place) return { skill, expect, request, runs, called, succeeded, with: argumentsHash(one) };
  // For a request that it should not get, any place but the first is as good, and would only add to diffs.
  return expect === "call" ? { skill, expect, request, rank: place.rank } : { skill, expect, request, called };
}

export function textHash({ name, description, tags, examples, inputs }: Findable): string {
  return hashOf([name, description?.replace(/\s+/g, " ").trim(), tags, examples, inputs]);
}

export function argumentsHash(one: EvalCase): string | undefined {
  return one.with && hashOf(one.with);
}

function hashOf(value: unknown): string {
  return sha256(canonicalJson(value)).slice(0, 12);
}

function isBaselineRecord(record: unknown): record is BaselineRecord {
  if (!isRecord(record) || typeof record.by !== "string" || typeof record.skill !== "string") return false;
  const { tier, expect, request, text, rank, runs = 1, called, succeeded = 0 } = record;
  const isCount = (value: unknown, most: unknown): boolean =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= Number(most);
  if (typeof request !== "string") return tier === "shortlist" && typeof text === "string";
  if (tier === "shortlist" && expect === "call") return rank === null || isCount(rank, Infinity);
  const isKnown = (tier === "shortlist" || tier === "model") && (expect === "call" || expect === "no_call");
  return isKnown && isCount(runs, 1000) && isCount(called, runs) && isCount(succeeded, called);
}
