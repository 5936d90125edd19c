import { createHash, randomBytes } from "node:crypto";

/** Nine letters and digits: the one form that every provider takes back, Mistral included. */
const ID_LENGTH = 9;

export function newCallId(): string {
  return randomBytes(5).toString("hex").slice(0, ID_LENGTH);
}

/** In the form of an id, and the same on every turn, so that a provider can cache the prompt. */
export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, ID_LENGTH);
}
