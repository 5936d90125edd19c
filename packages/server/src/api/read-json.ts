import { isRecord, SkillError } from "@skills/core";
import { clip } from "@skills/core/internal";
import type { Visit } from "./options.js";

const UTF8 = new TextDecoder("utf-8", { fatal: true });

export function invalidRequest(message: string): SkillError {
  return new SkillError("invalid_request", message, { acted: false });
}

/** An empty body is undefined. The type is required even then: no page of another site can send it without asking. */
export function readJson({ incoming, body }: Pick<Visit, "incoming" | "body">): unknown {
  const type = incoming.header("content-type") ?? "";
  if (!/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type)) {
    throw new SkillError("unsupported_media_type", "Send JSON, with the header Content-Type: application/json.");
  }
  if (!/^(identity)?$/i.test(incoming.header("content-encoding") ?? "")) {
    throw new SkillError("unsupported_media_type", "Send the body as it is, with no Content-Encoding.");
  }
  const text = decode(body, /;\s*charset="?([\w.:-]+)/i.exec(type)?.[1]);
  try {
    return text.trim() ? JSON.parse(text) : undefined;
  } catch (error) {
    throw invalidRequest(`The body is not JSON: ${clip((error as Error).message, 200)}`);
  }
}

function decode(body: Uint8Array, charset: string | undefined): string {
  try {
    return (charset ? new TextDecoder(charset, { fatal: true }) : UTF8).decode(body);
  } catch {
    const fix = "Send UTF-8, or name the encoding, as in Content-Type: application/json; charset=utf-16le.";
    throw invalidRequest(`The body cannot be read as ${charset ?? "UTF-8"} text. ${fix}`);
  }
}

/** Any other field is refused, so that a client which tries to set its `caller` or `budget` is told that it cannot. */
export function readFields<Field extends string>(visit: Visit, fields: Field[]): Partial<Record<Field, unknown>> {
  const value = readJson(visit);
  const known = fields.join(", ");
  if (!isRecord(value)) throw invalidRequest(`The body must be a JSON object, with the fields: ${known}.`);
  const extra = Object.keys(value).find((key) => !fields.includes(key as Field));
  if (extra === undefined) return value as Partial<Record<Field, unknown>>;
  throw invalidRequest(`A client cannot set "${clip(extra, 60)}". The fields are: ${known}.`);
}
