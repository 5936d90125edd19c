import type { PlanFault, PlannedStep, Trace, TraceNode } from "@skills/core";
import { notesOf, pathText } from "@skills/core/internal";
import { stepsAfter, subAgentsIn } from "./agents.js";
import { sourceOf } from "./evidence.js";

/** One reason why a model's call did not run, by the question that it belongs to. */
export interface Refusal {
  question: "skill" | "input" | "output";
  skill: string | undefined;
  text: string;
  order: number;
}

/** What the agent and its sub-agents were refused, less what they went on to correct. */
export function standingRefusals(trace: Trace): Refusal[] {
  return [trace, ...subAgentsIn(trace)].flatMap((agent) => {
    const planned = notesOf(agent, "plan").flatMap(({ faults = [], steps, order }) =>
      faults.map((fault) => ({ ...refusalOf(fault, steps), order })),
    );
    return [...planned, ...unreadCalls(agent)].filter(
      ({ question, skill, order }) =>
        !stepsAfter(agent, order).some((step) => question === "skill" || !skill || step.skill === skill),
    );
  });
}

function refusalOf({ path, message }: PlanFault, steps: PlannedStep[]): Omit<Refusal, "order"> {
  const [top, at, ...rest] = path;
  const step = top === "steps" ? steps[Number(at)] : undefined;
  const place = pathText(rest);
  const text = step ? `${step.skill}: ${place.replace(/^with\./, "")} ${message}` : `${path.join(".")} ${message}`;
  if (place === "skill") return { question: "skill", skill: step?.skill, text };
  const isWired = top === "answer" || (step && sourceOf(step.wires, place));
  return { question: isWired ? "output" : "input", skill: step?.skill, text };
}

/** Arguments that are not JSON never become a plan, so only the model's reply, a payload, says whose they were. */
function unreadCalls(agent: TraceNode): Refusal[] {
  const shown = new Set(notesOf(agent, "skills.shown").flatMap(({ skills }) => skills));
  return notesOf(agent, "model").flatMap(({ order, payload }, at, turns): Refusal[] => {
    const isInTurn = (note: { order: number }): boolean =>
      note.order > order && note.order < (turns[at + 1]?.order ?? Infinity);
    const plans = notesOf(agent, "plan").filter(isInTurn);
    const refusals = notesOf(agent, "repair").filter(
      (note) => isInTurn(note) && note.reason.startsWith("Nothing ran."),
    );
    if (refusals.length <= plans.filter(({ faults }) => faults).length) return [];
    const planned = plans.flatMap(({ steps }) => steps.map(({ skill }) => skill));
    const names = payload?.reply?.message?.toolCalls?.map(({ name }) => name) ?? ["plan"];
    // The agent's other tools, such as read_result, are no skills.
    if (!names.some((name) => name === "plan" || shown.has(name))) return [];
    const skill = names.find((name) => shown.has(name) && !planned.includes(name));
    return refusals.map(({ reason }) => ({ question: "input", skill, text: reason, order }));
  });
}
