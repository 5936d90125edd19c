import { SkillError } from "@skills/core";

const FIXES: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space.",
  EDQUOT: "The disk quota is spent. Free some space.",
};

export function storageError(home: string, cause: unknown): SkillError {
  if (cause instanceof SkillError) return cause;
  const { code, message } = Object(cause);
  const fix = FIXES[code] ?? "Set AGENT_SKILLS_HOME to a folder that you may write to, on a disk with hard links.";
  const text = `The queue in ${home} cannot be used (${code ?? message}). ${fix}`;
  return new SkillError("storage_error", text, { retryable: code in FIXES, cause });
}

/** For `.catch`: these codes mean that another process was there first, and give undefined. */
export function ignoring(...codes: string[]): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (!codes.includes(error.code!)) throw error;
  };
}
