import { setTimeout as sleep } from "node:timers/promises";

/** @type {(context: { signal: AbortSignal }, input: { ms: number }) => Promise<number>} */
export default ({ signal }, { ms }) => sleep(ms, ms, { signal });
