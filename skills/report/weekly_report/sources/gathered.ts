import { SkillError } from "@skills/core";
import type { Failure, Source } from "./source.js";

export interface Gathered {
  /** One with no passages has nothing for the week. */
  sources: Source[];
  /** What could not be read. */
  failures?: Failure[];
  isCut?: boolean;
}

/** A fault that the report can do without. It throws any other: a bug, or the end of the run. */
export function bearable(error: unknown): SkillError {
  const isFinal =
    !(error instanceof SkillError) || ["cancelled", "budget_exceeded", "template_error"].includes(error.code);
  if (isFinal) throw error;
  return error;
}

export function unread(title: string, error: unknown): Failure {
  return { title, reason: bearable(error).summary };
}
