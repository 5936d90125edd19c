import { sha256 } from "../hash.js";

/** Bounded storage for artifacts or cached results. It may forget any key, the least recently used first. */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** Deletes every key that starts with this. A store without it cannot delete one caller's records. */
  deleteAll?(prefix: string): Promise<void>;
  /** For a store that writes behind: resolves once all that was set is stored. */
  flush?(): Promise<void>;
}

/** Raise it when what is stored changes form, and keep reading the old one. */
const FORMAT = "v1";

/** A name for a caller that is safe in a path. `true` stands for what all callers share. */
export function ownerKey(callerId: string | undefined | true): string {
  if (callerId === undefined) return "anonymous";
  return callerId === true ? "shared" : sha256(JSON.stringify(callerId)).slice(0, 32);
}

/** How each of a caller's keys begins. */
export function keyPrefix(callerId: string | undefined | true): string {
  return `${FORMAT}-${ownerKey(callerId)}-`;
}

export function storeKey(callerId: string | undefined | true, identity: string): string {
  return keyPrefix(callerId) + sha256(identity);
}
