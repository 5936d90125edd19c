import { SkillError } from "@skills/core";

const ENDS_THE_RUN = ["cancelled", "budget_exceeded"];

/** The error, if the work can go on without the part that failed. Otherwise it throws it. */
export function survivable(error: unknown): SkillError {
  if (error instanceof SkillError && !ENDS_THE_RUN.includes(error.code)) return error;
  throw error;
}
