import { SkillError } from "@skills/core";
import { fillIn } from "./answer.js";
import type { Desk } from "./desk.js";

const EMPTY = "Your reply was empty. Call a tool, or answer.";
const TOO_LONG = "Your reply was cut off at the token limit. Reply more briefly.";
/** A model that has been told twice will not do better. */
export const MOST_CORRECTIONS = 2;

/** The answer in a reply that made no call, or what to tell the model about it. */
export async function readAnswer(
  desk: Desk,
  text: string,
  truncated: boolean,
): Promise<{ answer: string } | { fault: string }> {
  if (truncated) return { fault: TOO_LONG };
  try {
    const answer = await fillIn(text, desk);
    return answer.trim() ? { answer } : { fault: EMPTY };
  } catch (error) {
    if ((error as SkillError).code !== "not_found") throw error;
    return { fault: `${(error as SkillError).summary} Answer again.` };
  }
}

export function unusable(fault: string): SkillError {
  const fix = fault === TOO_LONG ? "Raise maxTokens, or ask for less." : "Ask again, or use another model.";
  return new SkillError(
    "invalid_model_output",
    `The model gave ${MOST_CORRECTIONS + 1} unusable replies in a row. The last time, the fault was: "${fault}" ${fix}`,
  );
}
