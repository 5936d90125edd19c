import { type Runtime, SkillError } from "@skills/core";
import { messageOf } from "@skills/core/tooling";
import { type Candidate, type Candidates, findCandidates, freeze } from "@skills/insights";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { constantsOf } from "../freeze/constants.js";
import { countOf, runsWanted } from "../freeze/flags.js";
import { candidateText, type Listed, tallyText } from "../freeze/print.js";
import { noteWarning } from "../print/problems.js";
import { openProject } from "../project.js";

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
  if (path) return write(given, chosen(found, id), path);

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

async function write(given: Arguments, candidate: Candidate, path: string): Promise<Outcome> {
  const [{ findRoot }, { planFrozen }, { scaffolded }] = await Promise.all([
    import("@skills/workspace"),
    import("@skills/workspace/shipping"),
    import("./new.js"),
  ]);
  const [root, fields] = [findRoot("."), given.values("field")];
  const wording = { path, description: given.value("description"), examples: given.values("example") };
  const draft = await freeze(candidate, { fields });
  // A name that is taken is refused before any question is asked.
  await planFrozen(root, { ...draft, ...wording });
  const frozen = await freeze(candidate, { fields, constants: await constantsOf(given, draft) });
  for (const text of frozen.notes) noteWarning(text);
  const plan = await planFrozen(root, { ...frozen, ...wording });
  const { result, text } = await scaffolded(given, plan);
  return { result, text: given.has("dry-run") ? `${plan.files[0]!.text}\n${text}` : text };
}
