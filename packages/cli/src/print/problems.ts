import type { Problem } from "@skills/core";
import { note, paint } from "./terminal.js";

/** Warnings and then problems on standard error, so that what must be mended is the last thing shown. */
export function noteProblems({ problems, warnings = [] }: { problems: Problem[]; warnings?: Problem[] }): void {
  for (const { message } of warnings) noteWarning(message);
  for (const { message } of problems) note(paint("red", "Problem: "), message);
}

export function noteWarning(message: string | undefined): void {
  if (message) note(paint("yellow", "Warning: "), message);
}

export function noteNotLoaded(problems: readonly Problem[]): void {
  for (const { message } of problems) note(paint("yellow", "Not loaded: "), message);
}
