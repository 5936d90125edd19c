import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** @type {(context: { caller: string, signal: AbortSignal }, input: { text: string }) => Promise<string>} */
export default async ({ caller, signal }, { text }) => {
  // Long enough for a worker to be killed in it.
  await sleep(100, undefined, { signal });
  return createHash("sha256").update(`${caller} ${text}`).digest("hex");
};
