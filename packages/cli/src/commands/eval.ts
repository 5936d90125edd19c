import { resolve } from "node:path";
import { SkillError } from "@skills/core";
import { problemsError, suggest } from "@skills/core/internal";
import { BASELINE_FILE, compareWithBaseline, readBaseline, writeBaseline } from "@skills/insights";
import { saveEval } from "@skills/insights/internal";
import { affected } from "@skills/workspace";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { type Catalogue, openCatalogue } from "../eval/catalogue.js";
import { reportText } from "../eval/print-report.js";
import { verdictText } from "../eval/print-verdict.js";
import { openRouting } from "../eval/routing.js";
import { modelTier, shortlistTier } from "../eval/tiers.js";
import { noteWarning } from "../print/problems.js";
import { openRepo, rootOf } from "../repo/repo.js";

export default async function evaluate(given: Arguments): Promise<Outcome> {
  const isModelTier = checkUsage(given);
  const named = given.value("baseline") && resolve(given.value("baseline")!);
  // With --skills the catalogue is not the one that the project's baseline was made with.
  const file = named || (given.values("skills").length === 0 ? BASELINE_FILE : undefined);
  process.chdir(rootOf(given));
  const catalogue = await openCatalogue(given);
  const { skills, problems } = catalogue;
  if (problems.length > 0) throw problemsError(problems);
  // Read now, so that a damaged file costs no model calls.
  const records = file ? readBaseline(file) : undefined;

  const only = await chosenSkills(given, catalogue);
  const cases = catalogue.cases.filter(({ skill }) => only?.includes(skill) ?? true);
  if (catalogue.cases.length === 0) throw noCases("No skill here has");
  if (cases.length === 0)
    return { result: { skills: [], cases }, text: `No case is affected since ${given.value("since")}.` };

  const report = await (isModelTier ? modelTier : shortlistTier)(given, catalogue, cases);
  const baseline = compareWithBaseline(report, records, skills);
  const covered = new Set(catalogue.cases.map(({ skill }) => skill));
  const withoutCases = only ? [] : skills.flatMap(({ name }) => (covered.has(name) ? [] : name));
  const result = { ...report, partial: only !== undefined, baseline };
  try {
    saveEval(result);
  } catch (error) {
    noteWarning(`The result was not stored for the studio. ${(error as Error).message}`);
  }

  const isSound = report.total.harnessErrors === 0;
  const updated = given.has("update") && isSound;
  if (updated) writeBaseline(file!, report, skills, only);
  const isUnchecked = given.has("strict") && (baseline.status !== "compared" || baseline.added > 0);
  return {
    result: { ...result, withoutCases, updated },
    text: `${reportText(report, withoutCases, only !== undefined)}\n\n${verdictText(report, baseline, file, updated)}`,
    failed: !isSound || (!updated && (baseline.regressions.length > 0 || isUnchecked)),
  };
}

/** Says whether the model tier is meant. */
function checkUsage(given: Arguments): boolean {
  const [tier = "shortlist", repeats, isPart] = [given.value("tier"), given.value("repeats"), given.words.length > 0];
  const since = given.value("since");
  const faults = {
    [`--tier is "${tier}". Give shortlist or model.`]: !["shortlist", "model"].includes(tier),
    "--repeats is for --tier model. The shortlist always ranks alike.": repeats !== undefined && tier !== "model",
    [`--repeats is "${repeats}". Give a whole number from 1 to 100.`]: !/^([1-9]\d?|100)$/.test(repeats ?? "1"),
    "Give skills or --since, not both.": isPart && since !== undefined,
    "One skill's text moves the others' ranks, so this baseline is written whole. Run agent-skills eval --update.":
      given.has("update") && tier === "shortlist" && (isPart || since !== undefined),
    "With --skills, name the file to update, as in --baseline other.jsonl.":
      given.has("update") && given.values("skills").length > 0 && !given.value("baseline"),
  };
  const fault = Object.keys(faults).find((message) => faults[message]);
  if (fault) throw new UsageError(fault);
  return tier === "model";
}

/** Undefined for all of them. */
async function chosenSkills(given: Arguments, catalogue: Catalogue): Promise<string[] | undefined> {
  const since = given.value("since");
  if (since !== undefined) {
    const { workspace, options } = await openRepo(given);
    const { neighbours } = openRouting(given, workspace, catalogue);
    const { routing, warning } = await affected(workspace, { ...options, since, neighbours });
    noteWarning(warning);
    return routing === "all" ? undefined : routing;
  }
  const known = catalogue.skills.map(({ name }) => name);
  const names = given.words.map((word) => word.replaceAll("-", "_"));
  for (const name of names) {
    if (!known.includes(name)) throw new SkillError("not_found", `There is no skill "${name}".${suggest(name, known)}`);
    if (!catalogue.cases.some(({ skill }) => skill === name)) throw noCases(`${name} does not have`);
  }
  return names.length > 0 ? names : undefined;
}

function noCases(subject: string): SkillError {
  const fix = "Write an eval.yaml beside its SKILL.yaml, with the lists should_call and should_not_call.";
  return new SkillError("not_found", `${subject} any cases. ${fix}`);
}
