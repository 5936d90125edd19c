import { notesOf, stepsIn, type Trace } from "@skills/core";
import { listOf } from "@skills/core/tooling";
import type { Finding, TriageOptions } from "./answer.js";
import { isAsk, standingRefusals } from "./evidence.js";

/** Was the right skill shown and chosen? */
export function rightSkill(trace: Trace, { expect }: TriageOptions): Finding {
  const ran = expect === undefined ? undefined : stepsIn(trace).find(({ skill }) => skill === expect);
  if (!isAsk(trace)) {
    if (expect !== undefined && expect !== trace.name && !ran)
      return { verdict: "no", summary: `The caller ran ${trace.name}, which did not call ${expect}.`, evidence: [] };
    if (trace.steps.length === 0 && trace.error)
      return { verdict: "no", summary: `${trace.name} could not be started.`, evidence: [trace.error.summary] };
    return { verdict: "yes", summary: `The caller named ${trace.name}.`, evidence: [] };
  }

  const shown = [...new Set(trace.shown)];
  const invented = standingRefusals(trace).filter(({ question }) => question === "skill");
  // A call with a bad input is refused before it counts as chosen, but the choice was made.
  const named = notesOf(trace, "plan").flatMap(({ steps }) => steps.map(({ skill }) => skill));
  const chosen = [...new Set([...trace.chosen, ...named.filter((skill) => shown.includes(skill))])];
  const leftOut = notesOf(trace, "skills.shown")[0]?.leftOut;
  const evidence = [
    `Shown: ${listOf(shown) || "none"}${leftOut ? ` (${leftOut} left out)` : ""}`,
    `Chosen: ${listOf(chosen) || "none"}`,
    ...invented.map(({ text }) => `Refused: ${text}`),
  ];
  const found = (verdict: Finding["verdict"], summary: string, fix?: string): Finding => ({
    verdict,
    summary,
    evidence,
    fix,
  });

  if (expect !== undefined) {
    if (chosen.includes(expect)) return found("yes", `${expect} was chosen.`);
    if (ran) return found("yes", `${expect} ran inside the skill that was chosen.`);
    if (trace.shown.length > 0 && !shown.includes(expect))
      return found(
        "no",
        `${expect} was not shown.`,
        `Check that it loads, and add this request's words to its description or examples.`,
      );
  }
  if (chosen.length === 0) {
    const unanswered = notesOf(trace, "model").every(({ error }) => error);
    if (trace.error?.code === "no_model")
      return found(
        "no",
        "No model is set up, and no skill matched clearly.",
        "Set AGENT_SKILLS_MODEL, or run the skill by name.",
      );
    if (unanswered) return found("skipped", "The run stopped before the model chose.");
  }
  if (expect !== undefined) {
    const instead = chosen.length > 0 ? `${listOf(chosen)} was chosen` : "the model called no skill";
    const fix = `Say in its description when to use it${chosen.length > 0 ? `, and in that of ${chosen[0]} when not to` : ""}.`;
    return found("no", `${expect} was shown, but ${instead}.`, fix);
  }
  if (invented.length > 0 && chosen.length === 0)
    return found(
      "no",
      `The model called ${invented[0]!.skill || "a skill"}, which it may not call or which does not exist.`,
    );
  if (shown.length === 0)
    return found("no", "There was no skill to show.", "Check the loaded skills, the scene and the safety level.");
  const what = chosen.length > 0 ? `${listOf(chosen)} was chosen` : "The model called no skill";
  return found(
    "unknown",
    `${what}. The trace cannot tell whether that was right.`,
    "Name the skill that you expected.",
  );
}
