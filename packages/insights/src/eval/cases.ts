import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { JsonSchema, Problem } from "@skills/core";
import { createContract, type Issue, problemsOf } from "@skills/core/internal";
import { readYaml } from "@skills/core/tooling";
import schema from "../../eval.schema.json" with { type: "json" };
import { caseIssues, type PlacedCase } from "./check-cases.js";
import type { EvalCase, Evaluated } from "./types.js";

export interface Cases {
  cases: EvalCase[];
  /** What each skill's stand-in returns, where its file says. */
  returns: Map<string, unknown>;
  /** A file with a problem gives no cases. */
  problems: Problem[];
}

type Written = string | Pick<EvalCase, "request" | "with">;
type CasesFile = { should_call?: Written[]; should_not_call?: Written[]; returns?: unknown };

const SKILL_FILE = /^skill\.(ya?ml|md)$/i;
const CASES_NAME = /^eval\.ya?ml$/i;
const LISTS = { should_call: "call", should_not_call: "no_call" } as const;
const contract = createContract(schema as JsonSchema);

/** Reads the eval.yaml beside each skill that has one. */
export async function readCases(skills: readonly Evaluated[]): Promise<Cases> {
  const found: Cases = { cases: [], returns: new Map(), problems: [] };
  for (const skill of skills) {
    const [file, other] = casesFilesOf(skill.source);
    if (!file) continue;
    try {
      if (other) throw new Error(`${other} holds cases too. Keep one of the two files.`);
      await readFile(file, skill, found);
    } catch (error) {
      found.problems.push(...problemsOf(error, file));
    }
  }
  return found;
}

/** The cases files beside a SKILL.yaml or SKILL.md. More than one is a problem. */
export function casesFilesOf(source = ""): string[] {
  if (!SKILL_FILE.test(basename(source)) || !existsSync(source)) return [];
  const folder = dirname(source);
  return readdirSync(folder).flatMap((name) => (CASES_NAME.test(name) ? join(folder, name) : []));
}

async function readFile(file: string, skill: Evaluated, found: Cases): Promise<void> {
  const yaml = readYaml(file, schema as JsonSchema);
  const given = yaml.value ?? {};
  // A list whose lines are all commented out is empty, not wrong.
  for (const list of Object.keys(LISTS)) if (Object(given)[list] === null) delete Object(given)[list];
  const checked = await contract(given, "refuse");
  const written = checked.value as CasesFile;
  const placed = checked.issues.length > 0 ? [] : placedIn(written, skill.name);
  const issues = [...withQuoteHints(checked.issues), ...caseIssues(placed, skill)];
  if (issues.length === 0 && written.returns !== undefined) {
    const output = await createContract(skill.output ?? {})(written.returns, "refuse");
    issues.push(...output.issues.map(({ path, message }) => ({ path: ["returns", ...path], message })));
  }
  if (issues.length > 0) {
    found.problems.push(...issues.map((issue) => ({ ...yaml.problem(issue, "invalid_cases"), skill: skill.name })));
    return;
  }
  for (const { path, ...one } of placed) found.cases.push({ ...one, file, line: yaml.lineOf(path) });
  if (written.returns !== undefined) found.returns.set(skill.name, written.returns);
}

function placedIn(written: CasesFile, skill: string): PlacedCase[] {
  return Object.entries(LISTS).flatMap(([list, expect]) =>
    (written[list as keyof typeof LISTS] ?? []).map((item, at) => {
      const fields = typeof item === "string" ? { request: item } : item;
      return { skill, expect, ...fields, request: fields.request.trim(), path: [list, at] };
    }),
  );
}

/** YAML reads `- Note this: milk` as a field named "Note this", which the schema can only call unknown. */
function withQuoteHints(issues: Issue[]): Issue[] {
  const caseOf = ({ path }: Issue): string => path.slice(0, 2).join();
  const unquoted = issues.filter(({ path }) => path.length === 3 && /\W/.test(String(path[2])));
  const message = "holds a colon, so YAML reads it as a field. Put quotes around the whole request.";
  return [
    ...unquoted.map(({ path }) => ({ path: path.slice(0, 2), message })),
    ...issues.filter((issue) => !unquoted.some((other) => caseOf(other) === caseOf(issue))),
  ];
}
