import { clip } from "./text.js";

const PLAIN_FIELD = { enumerable: true, writable: true, configurable: true };

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A field of the value itself, never of its prototype. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string | number): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Undefined if the text is not JSON. The parser's message is dropped, as it quotes the text. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The part that the fields lead to, through own properties alone. */
export function valueAt(whole: unknown, fields: readonly string[]): unknown {
  const read = (value: unknown, field: string): unknown =>
    typeof value === "object" && value !== null && Object.hasOwn(value, field) ? Object(value)[field] : undefined;
  return fields.reduce(read, whole);
}

/** JSON with sorted keys: equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** Copies and freezes the plain data in a value. Class instances, such as clients, pass as they are. */
export function frozenCopy<T>(value: T, copies?: Map<unknown, object>): T {
  const plain = isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!plain && !Array.isArray(value)) return value;
  copies ??= new Map();
  if (copies.has(value)) return copies.get(value) as T;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
  copies.set(value, copy);
  for (const key of Object.keys(copy)) copy[key] = frozenCopy(copy[key], copies);
  return Object.freeze(copy) as T;
}

/** A value as a message shows it. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    return value.length > 60
      ? `${JSON.stringify(clip(value, 40))} (${value.length} characters)`
      : JSON.stringify(value);
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  return isRecord(value) ? "an object" : String(value);
}

/** For a value already known to be JSON. Unlike structuredClone, it shares long texts rather than copying them. */
export function copyJson<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyJson) as T;
  if (!isRecord(value)) return value;
  return mapFields(value, copyJson) as T;
}

/** Several times quicker than going through `Object.fromEntries`, which matters on the call path. */
export function mapFields(record: Record<string, unknown>, map: (field: unknown) => unknown): Record<string, unknown> {
  const mapped = {};
  for (const key of Object.keys(record)) setField(mapped, key, map(record[key]));
  return mapped;
}

/** As in JSON, `__proto__` is a field like any other. */
export function setField(record: Record<string, unknown>, key: string, value: unknown): void {
  if (key in Object.prototype) Object.defineProperty(record, key, { ...PLAIN_FIELD, value });
  else record[key] = value;
}
