import { SkillError } from "@skills/core";

/** A time that cannot be told for sure is never guessed. `choices` are the readings to pick from, in ISO 8601. */
export function question(text: string, choices: string[] = []): SkillError {
  const offer = choices.length > 0 ? ` It could be ${choices.join(" or ")}.` : "";
  return new SkillError("unclear_time", text + offer, { details: { choices } });
}
