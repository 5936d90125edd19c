import type { Limits } from "./types.js";

/** Why one file gave no text. Plain data, because it crosses threads and is cached. */
export interface Fault {
  code: "unreadable_file" | "file_too_large" | "timeout" | "permission_denied" | "not_found";
  reason: string;
}

export type Extracted = { text: string } | Fault;

export const unreadable = (reason: string): Fault => ({ code: "unreadable_file", reason });

export function overLimit(what: string, limits: Limits, name: keyof Limits): Fault {
  const reason = `It has more than ${limits[name]} ${what}. Split it, or raise the files option ${name}.`;
  return { code: "file_too_large", reason };
}

export function systemFault(error: unknown): Fault {
  const { code, message } = Object(error);
  if (code === "EACCES" || code === "EPERM") {
    return { code: "permission_denied", reason: "This user may not read it. Check its permissions." };
  }
  if (code === "ENOENT") return { code: "not_found", reason: "It was moved or deleted, or its name is not UTF-8." };
  return unreadable(`It could not be read (${code ?? message}).`);
}
