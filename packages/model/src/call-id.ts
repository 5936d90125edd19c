import { randomBytes } from "node:crypto";

/** Nine letters and digits: the one form that every provider takes back, Mistral included. */
export function newCallId(): string {
  return randomBytes(5).toString("hex").slice(0, 9);
}
