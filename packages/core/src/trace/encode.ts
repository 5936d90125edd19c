import { isUtf8 } from "node:buffer";
import { isRecord } from "../json.js";
import { LIMITS } from "../limits.js";
import { HIDDEN } from "../redact.js";
import { isSecretField, SecretFilter } from "./secret-filter.js";

/** How a payload holds a value that JSON cannot. Bytes are kept as text, so that filters and people can read them. */
export type Recorded =
  | { $recorded: "utf8" | "latin1" | "date" | "url" | "bigint"; text: string }
  | { $recorded: "function" | "object" };

export function isRecorded(value: unknown): value is Recorded {
  return isRecord(value) && typeof value.$recorded === "string";
}

export class TooLarge extends Error {}

/**
 * A copy of any value as JSON, with its secrets hidden. It throws `TooLarge` once it is past `room` characters.
 * Secrets are learned from the URLs in what a run sends, but not from the thousands on a page that it gets.
 */
export function encode(given: unknown, filter: SecretFilter, room: number, sent: boolean): unknown {
  let left = room;
  function spend(size: number): void {
    if ((left -= size) < 0) throw new TooLarge();
  }
  function text(value: string): string {
    spend(value.length);
    if (sent) filter.learnFromUrls(value);
    return filter.text(value);
  }
  function secret(value: unknown, name: string, depth: number): unknown {
    if (Array.isArray(value) && depth < LIMITS.depth) return value.map((item) => secret(item, name, depth + 1));
    if (typeof value !== "string" || value === "") return walk(value, name, depth);
    filter.learn(value, sent);
    return HIDDEN;
  }
  function walk(value: unknown, parent: string, depth: number): unknown {
    spend(4);
    if (typeof value === "string") return text(value);
    if (typeof value === "bigint") return { $recorded: "bigint", text: String(value) };
    if (typeof value === "function") return { $recorded: "function" };
    if (typeof value !== "object" || value === null) return typeof value === "symbol" ? undefined : value;
    if (depth > LIMITS.depth) throw new TooLarge();
    if (Array.isArray(value)) return value.map((item) => walk(item, parent, depth + 1) ?? null);
    if (value instanceof Date) return { $recorded: "date", text: String(value.toJSON()) };
    if (value instanceof URL) return { $recorded: "url", text: text(value.href) };
    if (value instanceof Uint8Array) {
      if (value.length > left) throw new TooLarge();
      const encoding = isUtf8(value) ? "utf8" : "latin1";
      return { $recorded: encoding, text: text(Buffer.from(value).toString(encoding)) };
    }
    if (![Object.prototype, null].includes(Object.getPrototypeOf(value))) return { $recorded: "object" };

    const entries = Object.entries(value).filter(([, field]) => field !== undefined);
    // The secrets go first, because another field may repeat one.
    const hidden = entries.map(([name, field]) =>
      isSecretField(name, parent) ? secret(field, name, depth + 1) : undefined,
    );
    return Object.fromEntries(
      entries.map(([name, field], at) => {
        spend(name.length);
        return [filter.name(name), hidden[at] ?? walk(field, name, depth + 1)];
      }),
    );
  }
  return walk(given, "", 0);
}

/** A value as a trace would hold it, for comparing it with one that a trace holds. */
export function asPayload(value: unknown): unknown {
  return encode(value, new SecretFilter([]), Infinity, true);
}
