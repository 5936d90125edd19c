import { type Skill, SkillError } from "@skills/core";
import { clearMatch } from "./clear-match.js";
import type { Desk } from "./desk.js";
import type { Match } from "./shortlist/types.js";

const SET_UP =
  "To let a model choose, set AGENT_SKILLS_MODEL, with OPENAI_API_KEY or the OPENAI_BASE_URL of any OpenAI-compatible server.";

/** With no model, runs the best match only when nothing has to be guessed. Otherwise it throws `no_model`, with the candidates. */
export async function runBestMatch(
  { workbench, steps }: Desk,
  request: string,
  matches: Match<Skill>[],
): Promise<unknown> {
  const candidates = matches.slice(0, 5).map(({ skill }) => skill);
  workbench.emit({ type: "skills.shown", skills: candidates.map(({ name }) => name) });
  const choice = clearMatch(request, matches, workbench);
  if (typeof choice === "string") {
    const lines = candidates.map(
      ({ name, description }) =>
        `  ${name}: ${description
          .replace(/\s+/g, " ")
          .split(/(?<=\. |。)/)[0]!
          .trim()}`,
    );
    const message = [
      `No model is set up, and ${choice}.`,
      ...(lines.length > 0 ? ["Candidates, to run by name:", ...lines] : []),
      SET_UP,
    ];
    throw new SkillError("no_model", message.join("\n"), {
      details: { candidates: candidates.map(({ name }) => name) },
    });
  }

  const { name } = choice.skill;
  const result = await workbench.runPlan(
    { steps: [{ skill: name, with: choice.input }], answer: { $from: name } },
    { by: "match" },
  );
  steps.push(...result.steps);
  if (result.steps[0]!.status === "failed") throw result.steps[0]!.error;
  return result.answer;
}
