import { resolve } from "node:path";
import { type Runtime, SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { findSkillFolders } from "@skills/core/tooling";
import { type Candidate, type Candidates, findCandidates, freeze } from "@skills/insights";
import { type Arguments, countOf, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { constantsOf } from "../freeze/constants.js";
import { candidateText, type Listed, tallyText } from "../freeze/print.js";
import { noteWarning } from "../print/problems.js";
import { filesText } from "../print/shipping.js";
import { openProject } from "../project/project.js";
import { runsWanted } from "../trace/filter.js";

export default async function freezePath(given: Arguments): Promise<Outcome> {
  const [id, path] = given.words[0]?.includes("/") ? [given.words[1], given.words[0]] : given.words;
  const stray = path ? undefined : ["constant", "description", "example"].find((flag) => given.value(flag));
  if (stray) throw new UsageError(`--${stray} needs a skill to write, as in: agent-skills freeze ID DOMAIN/NAME`);
  const { runtime, traces } = await openProject(given, { traced: false });
  const found = await findCandidates(traces, (name) => runtime.find(name), {
    ...runsWanted(given),
    minRuns: countOf(given, "min-runs"),
    last: countOf(given, "last"),
    runs: given.value("run") ? given.values("run") : undefined,
  });
  if (path) return write(given, chosen(found, id), path, runtime);

  const shown = id ? [chosen(found, id)] : found.candidates;
  const candidates = await Promise.all(shown.map((each) => listed(each, runtime, given.values("field"))));
  const next = shown[0] ? `Write one: agent-skills freeze ${shown[0].id} DOMAIN/NAME` : "There is no path to freeze.";
  return {
    result: { ...found, candidates },
    text: [...candidates.map(candidateText), tallyText(found), next].join("\n\n"),
  };
}

function chosen(found: Candidates, id: string | undefined): Candidate {
  const ids = found.candidates.map((each) => each.id).join(", ");
  if (!ids) throw new SkillError("not_found", `There is no path to freeze.\n${tallyText(found)}`);
  const matches = found.candidates.filter((each) => !id || each.id === id);
  if (matches.length === 1) return matches[0]!;
  throw new UsageError(
    `${id ? `There is no path ${id}. ` : ""}Name one of ${ids}, as in: agent-skills freeze ID DOMAIN/NAME`,
  );
}

async function listed(candidate: Candidate, runtime: Runtime, fields: string[]): Promise<Listed> {
  const { id, steps, runs } = candidate;
  const keyOf = (all: readonly { skill: string; each?: unknown }[] = []): string =>
    all
      .map(({ skill, each }) => `${skill} ${Boolean(each)}`)
      .sort()
      .join();
  const frozenAs = runtime.list().find(({ skill }) => keyOf(skill.steps) === keyOf(steps))?.skill.name;
  // One path that cannot be frozen must not hide the others.
  const { inputs, notes } = await freeze(candidate, { fields }).catch((error) => ({
    inputs: [],
    notes: [messageOf(error)],
  }));
  return { id, steps, runs: runs.length, lastRun: runs[0]!.traceId, frozenAs, inputs, notes };
}

async function write(given: Arguments, candidate: Candidate, path: string, runtime: Runtime): Promise<Outcome> {
  const [{ findRoot }, { planFrozen, splitPath, writeScaffold }, { scaffolded }] = await Promise.all([
    import("@skills/workspace/internal"),
    import("@skills/workspace/internal/shipping"),
    import("../repo/scaffolded.js"),
  ]);
  const [root, fields, { name }] = [findRoot("."), given.values("field"), splitPath(path)];
  const options = {
    path,
    description: given.value("description"),
    examples: given.values("example"),
    // A folder inside a skill's own would never be found.
    into: resolve(given.values("skills").find((folder) => !isSkillFolder(folder)) ?? "skills"),
  };
  const draft = await freeze(candidate, { fields });
  // A name that is taken is refused before any question is asked.
  await planFrozen(root, { ...draft, ...options });
  if (runtime.find(name)) throw new SkillError("already_exists", `${name} already exists. Choose another name.`);
  const frozen = await freeze(candidate, { fields, constants: await constantsOf(given, draft) });
  for (const text of frozen.notes) noteWarning(text);
  const plan = await planFrozen(root, { ...frozen, ...options });
  if (given.has("dry-run"))
    return { result: plan, text: [plan.files[0]!.text, ...filesText(plan.files, true)].join("\n") };
  if (!plan.plain) return scaffolded(given, plan);

  await writeScaffold(plan);
  const flags = frozen.inputs.filter(({ required }) => required).map((input) => ` --${input.name} VALUE`);
  const next = [
    `\nIt is a plain folder, not a package to release, since ${plan.plain}.`,
    "Its test needs vitest and @skills/core in the project.",
    `Next: agent-skills run ${name}${flags.join("")}`,
  ];
  return { result: plan, text: [...filesText(plan.files, false), ...next].join("\n") };
}

const isSkillFolder = (folder: string): boolean =>
  findSkillFolders(folder).folders.some((each) => resolve(each) === resolve(folder));
