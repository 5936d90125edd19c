import type { Trace, TraceNode } from "@skills/core";
import { listOf, notesOf, stepsIn } from "@skills/core/internal";
import { isAsk, subAgentsIn } from "./agents.js";
import type { Finding, TriageOptions } from "./answer.js";
import { type Refusal, standingRefusals } from "./refusals.js";

/** Was the right skill shown and chosen? */
export function rightSkill(trace: Trace, { expect }: TriageOptions): Finding {
  const ran = stepsIn(trace).some(({ skill }) => skill === expect);
  const subAgents = subAgentsIn(trace);
  if (!isAsk(trace) && (subAgents.length === 0 || expect === trace.name)) return namedByCaller(trace, expect, ran);

  const refusals = standingRefusals(trace);
  const invented = refusals.filter(({ question }) => question === "skill");
  const agents = [...(isAsk(trace) ? [trace] : []), ...subAgents];
  const choices = agents.map(choiceOf);
  const shown = choices.flatMap((choice) => choice.shown);
  // A call with a bad input is refused before it counts as chosen, but the choice was made.
  const botched = refusals.flatMap(({ question, skill }) => (question === "skill" ? [] : (skill ?? [])));
  const chosen = [...new Set([...choices.flatMap((choice) => choice.chosen), ...botched])];
  const evidence = [...choices.flatMap(({ lines }) => lines), ...invented.map(({ text }) => `Refused: ${text}`)];
  const found = (verdict: Finding["verdict"], summary: string, fix?: string): Finding => ({
    verdict,
    summary,
    evidence,
    fix,
  });
  const choice =
    chosen.length > 0 ? `${listOf(chosen)} ${chosen.length > 1 ? "were" : "was"} chosen` : "the model called no skill";

  if (expect !== undefined) {
    if (chosen.includes(expect)) return found("yes", `${expect} was chosen.`);
    if (ran) return found("yes", `${expect} ran inside the skill that was chosen.`);
    if (shown.length > 0 && !shown.includes(expect))
      return found(
        "no",
        `${expect} was not shown.`,
        `Check that it loads, and add this request's words to its description or examples.`,
      );
  }
  if (chosen.length === 0 && trace.error?.code === "no_model")
    return found(
      "no",
      "No model is set up, and no skill matched clearly.",
      "Set AGENT_SKILLS_MODEL, or run the skill by name.",
    );
  const turns = agents.flatMap((agent) => notesOf(agent, "model"));
  if (chosen.length === 0 && turns.every(({ error }) => error))
    return found("skipped", "The run stopped before the model chose.");
  if (expect !== undefined) {
    if (turns.at(-1)?.error) return found("unknown", `${choice}, and the model failed before it could go on.`);
    if (refusals.some(isNameless))
      return found("unknown", "A call was refused, and the trace does not say which skill it was for.");
    const fix = `Say in its description when to use it${chosen.length > 0 ? `, and in that of ${chosen[0]} when not to` : ""}.`;
    return found("no", `${expect} was shown, but ${choice}.`, fix);
  }
  if (invented.length > 0)
    return found(
      "no",
      `The model called ${invented[0]!.skill || "a skill"}, which it may not call or which does not exist.`,
    );
  if (shown.length === 0)
    return found("no", "There was no skill to show.", "Check the loaded skills, the scene and the safety level.");
  return found(
    "unknown",
    `${choice.replace(/^the /, "The ")}. The trace cannot tell whether that was right.`,
    "Name the skill that you expected.",
  );
}

function namedByCaller({ name, steps, error }: Trace, expect: string | undefined, ran: boolean): Finding {
  if (expect !== undefined && expect !== name && !ran)
    return { verdict: "no", summary: `The caller ran ${name}, which did not call ${expect}.`, evidence: [] };
  if (steps.length === 0 && error)
    return { verdict: "no", summary: `${name} could not be started.`, evidence: [error.summary] };
  return { verdict: "yes", summary: `The caller named ${name}.`, evidence: [] };
}

function isNameless({ question, skill }: Refusal): boolean {
  return question === "input" && skill === undefined;
}

function choiceOf(agent: TraceNode): { shown: string[]; chosen: string[]; lines: string[] } {
  const lists = notesOf(agent, "skills.shown");
  const shown = [...new Set(lists.flatMap(({ skills }) => skills))];
  // A refused plan also chose those of its steps that were not at fault.
  const planned = notesOf(agent, "plan").flatMap(({ steps }) => steps.map(({ skill }) => skill));
  const accepted = notesOf(agent, "skills.chosen").flatMap(({ skills }) => skills);
  const chosen = [...new Set([...accepted, ...planned.filter((skill) => shown.includes(skill))])];
  const [whose, leftOut] = ["skill" in agent ? ` in ${agent.skill}` : "", lists[0]?.leftOut];
  const lines = [
    `Shown${whose}: ${listOf(shown) || "none"}${leftOut ? ` (${leftOut} left out)` : ""}`,
    ...(chosen.length > 0 ? [`Chosen${whose}: ${listOf(chosen)}`] : []),
  ];
  return { shown, chosen, lines };
}
