import { SkillError, type Step } from "@skills/core";
import { checkWorkflow, type Issue, issueText } from "@skills/core/internal";
import { answerOf } from "./answer.js";
import { type Constants, settleConstants } from "./constants.js";
import { describePath } from "./describe.js";
import { type Input, inputsFor, schemaOfInputs } from "./inputs.js";
import { sampleRun } from "./sample-run.js";
import { freeName, mapLeaves, Slot, slotsIn, wiresIn } from "./slots.js";
import { type Source, sourceOf } from "./sources.js";
import type { Candidate, Frozen } from "./types.js";
import { type WiredStep, wireStep } from "./wire-step.js";
import type { Rules } from "./wire-value.js";

export interface FreezeOptions {
  /** The inputs to fix. Every other recorded value stays an input. */
  constants?: Constants;
  /** Names that no contract declares, confirmed as holding no user's data. */
  fields?: readonly string[];
}

/** A candidate as a workflow, with a sample run to test it by. It writes nothing. */
export async function freeze(candidate: Candidate, options: FreezeOptions = {}): Promise<Frozen> {
  const { moves } = candidate.runs[0]!;
  const { steps: wired, inputs: all, answer, output, from } = fittingDraft(candidate, options.fields ?? []);
  const constants = await settleConstants(options.constants ?? {}, all);
  const inputs = all.filter(({ name }) => !constants.has(name));
  const steps = written(wired, all, constants);
  const given = Object.fromEntries(inputs.map(({ name, slots }) => [name, slots[0]!.use.values[0]]));
  const notes = inputs.flatMap(({ name, slots }) => {
    const doubt = slots.find(({ use }) => use.doubt)?.use.doubt;
    return doubt ? `${name} is an input: ${doubt}` : [];
  });
  if (Object.keys(output).length === 0) notes.push(`${from[0]} declares no output, so the workflow cannot either.`);
  return {
    workflow: { ...describePath(moves, from), inputs: schemaOfInputs(inputs), output, steps, answer },
    sample: sampleRun({ steps, answer }, moves, given),
    inputs: inputs.map(({ name, feeds, required, always }) => ({ name, feeds, required, always })),
    notes,
  };
}

/** Wiring that held in every run may still break a contract, as an optional field does for a required one. */
function fittingDraft(candidate: Candidate, fields: readonly string[]) {
  const callable = new Map(candidate.runs[0]!.moves.map(({ listing }) => [listing.skill.name, listing]));
  const forbidden = new Map<string, string>();
  for (;;) {
    // The first pass finds what users give, so that the second knows it wherever it turns up again.
    const given = slotsIn(wireSteps(candidate, { fields, forbidden, given: [] }).steps).filter(({ use }) => !use.doubt);
    const { steps, sources } = wireSteps(candidate, { fields, forbidden, given });
    const inputs = inputsFor(slotsIn(steps));
    const end = answerOf(candidate.runs, steps, sources, fields);
    const [issue] = checkWorkflow({ ...end, inputs: schemaOfInputs(inputs), steps: written(steps, inputs) }, callable);
    if (!issue) return { steps, inputs, ...end };
    const culprit = culpritOf(issue, steps);
    if (!culprit)
      throw new SkillError("invalid_plan", `The path ${candidate.id} cannot be frozen: ${issueText(issue)}`);
    forbidden.set(culprit, issue.message);
  }
}

function culpritOf({ path: [field, index, ...rest] }: Issue, steps: readonly WiredStep[]): string | undefined {
  const at = `${rest.join(".")}.`;
  const wires = field === "steps" ? wiresIn(steps[Number(index)]) : [];
  return wires.find((wire) => wire.key && (at.startsWith(`${wire.at}.`) || wire.at.startsWith(at)))?.key;
}

function wireSteps({ steps: path, runs }: Candidate, rules: Rules): { steps: WiredStep[]; sources: Source[] } {
  const sources: Source[] = [];
  const steps = path.map(({ skill }, at) => {
    // The ids that a model chose may quote its user.
    const id = freeName(skill, (name) => ["inputs", "item", ...sources.map((source) => source.id)].includes(name));
    const moves = runs.map((run) => run.moves[at]!);
    const seen = moves.flatMap(({ calls }, run) => calls.map((_, call) => ({ run, call })));
    const step = wireStep({ ...rules, id, moves, seen, sources: sources.toReversed() });
    sources.push(sourceOf(id, moves));
    return step;
  });
  return { steps, sources };
}

function written(
  steps: readonly WiredStep[],
  inputs: readonly Input[],
  constants = new Map<string, unknown>(),
): Step[] {
  return mapLeaves(steps, (leaf) => {
    if (!(leaf instanceof Slot)) return { $from: leaf.$from };
    const { name } = inputs.find(({ slots }) => slots.includes(leaf))!;
    return constants.has(name) ? constants.get(name) : { $from: `inputs.${name}` };
  }) as Step[];
}
