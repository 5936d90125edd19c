import { type JsonSchema, SkillError } from "@skills/core";
import { type Article, POINTS } from "./article.js";
import type { Output } from "./dist/types.js";
import { isWrittenIn } from "./text/language.js";
import { LIST_MARK } from "./text/paragraphs.js";

/** The part of the output that is written rather than measured. */
export type Digest = Pick<Output, "summary" | "key_points" | "questions">;

/** Where the schema is enforced, the upper bound also stops a small model that loops. */
const LINE: JsonSchema = { type: "string", minLength: 1, maxLength: 600 };

/** One for each least number of key points, made once because validators are cached by schema. */
const SCHEMAS = Array.from({ length: POINTS }, (_, at): JsonSchema => ({
  type: "object",
  properties: {
    summary: LINE,
    key_points: { type: "array", items: LINE, minItems: at + 1, maxItems: POINTS },
    questions: { type: "array", items: LINE, minItems: POINTS, maxItems: POINTS },
  },
  required: ["summary", "key_points", "questions"],
}));

export function digestSchema({ sentences }: Article): JsonSchema {
  return SCHEMAS[Math.min(sentences.length, POINTS) - 1]!;
}

/** The model's digest, tidied. Throws if it fits the schema and is still of no use. */
export function acceptDigest(reply: Digest, { language }: Article): Digest {
  const digest = {
    summary: tidy(reply.summary),
    key_points: reply.key_points.map(tidy),
    questions: reply.questions.map(tidy),
  };
  const lines = [digest.summary, ...digest.key_points, ...digest.questions];
  if (!lines.every((line) => /[\p{L}\p{N}]/u.test(line))) throw unusable("leaves a line empty");
  if ([digest.key_points, digest.questions].some((list) => new Set(list).size < list.length))
    throw unusable("repeats itself");
  if (!isWrittenIn(language, lines)) throw unusable(`is not in the text's language (${language})`);
  return digest;
}

function tidy(line: string): string {
  return line.replace(/\s+/g, " ").trim().replace(LIST_MARK, "");
}

function unusable(fault: string): SkillError {
  return new SkillError("invalid_model_output", `The model's summary ${fault}.`);
}
