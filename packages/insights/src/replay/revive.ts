import { isRecord, SkillError } from "@skills/core";
import { isRecorded, type Recorded } from "@skills/core/internal";

/** A reply of the `http` tool, whose two methods only read its body. */
export function isResponse(value: unknown): boolean {
  return isRecord(value) && typeof value.status === "number" && [value.body, value.text, value.json].every(isRecorded);
}

/** A fresh copy of a recorded value, as the skill first got it. */
export function revive(value: unknown): unknown {
  if (isRecorded(value)) return reviveOne(value);
  if (Array.isArray(value)) return value.map(revive);
  if (!isRecord(value)) return value;
  const copy = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, revive(field)]));
  if (!isResponse(value)) return copy;
  const text = (): string => new TextDecoder().decode(copy.body as Buffer);
  function json(): unknown {
    try {
      return JSON.parse(text());
    } catch (cause) {
      throw new SkillError("upstream_error", `${copy.url} did not answer with JSON.`, { cause });
    }
  }
  return { ...copy, text, json };
}

function reviveOne(value: Recorded): unknown {
  if (!("text" in value)) return undefined;
  if (value.$recorded === "date") return new Date(value.text);
  if (value.$recorded === "bigint") return BigInt(value.text);
  if (value.$recorded === "url") return URL.canParse(value.text) ? new URL(value.text) : value.text;
  return Buffer.from(value.text, value.$recorded);
}

/** The error that a tool threw. */
export function reviveError(thrown: Record<string, unknown>): Error {
  const { message, ...fields } = revive(thrown) as { message: string; name?: string; code: string };
  if (fields.name === "SkillError") return new SkillError(fields.code, message, fields as object);
  return Object.assign(new Error(message), fields);
}
