import { type ErrorCode, SkillError, toSkillError } from "./errors.js";

/** Why a skill or a file was refused. The message names the file and the fix. */
export interface Problem {
  code: ErrorCode;
  message: string;
  skill?: string;
  file?: string;
  line?: number;
}

/** One error that carries them all, as `details.problems`. */
export function problemsError(problems: readonly Problem[]): SkillError {
  const { code, skill } = problems[0]!;
  return new SkillError(code, problems.map(({ message }) => message).join("\n"), { skill, details: { problems } });
}

/** The problems that an error carries, or the error itself as a problem of `file`. */
export function problemsOf(thrown: unknown, file: string): Problem[] {
  const error = toSkillError(thrown);
  const carried = error.details?.problems as Problem[] | undefined;
  return carried ?? [{ code: "invalid_skill", file, message: `${file}: ${error.message}` }];
}
