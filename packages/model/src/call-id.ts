import { sha256 } from "@skills/core/internal";

/** Nine letters and digits: the one form that every provider takes back, Mistral included. */
const ID_LENGTH = 9;

export function newCallId(): string {
  return process.getBuiltinModule("node:crypto").randomBytes(5).toString("hex").slice(0, ID_LENGTH);
}

/** In the form of an id, and the same on every turn, so that a provider can cache the prompt. */
export function digest(text: string): string {
  return sha256(text).slice(0, ID_LENGTH);
}
