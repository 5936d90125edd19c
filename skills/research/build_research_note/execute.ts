import { type JsonSchema, SkillError } from "@skills/core";
import type { Context, Input, Output } from "./dist/types.js";
import { findChange } from "./faithful.js";
import { type Lines, renderNote } from "./note.js";

const LIST: JsonSchema = { type: "array", items: { type: "string" } };
const LINES: JsonSchema = {
  type: "object",
  properties: { summary: { type: "string" }, key_points: LIST, questions: LIST },
  required: ["summary", "key_points", "questions"],
};

export default async function execute(context: Context, input: Input): Promise<Output> {
  if (!context.tools.model.available) return unpolished(context, input);
  const { summary, key_points, questions } = input.summary;
  const draft = { summary, key_points, questions };
  const polished = await context.generate<Lines>({ lines: JSON.stringify(draft) }, { schema: LINES, small: true });
  const change = findChange(draft, polished);
  if (change) throw new SkillError("invalid_model_output", `The polish was refused because it ${change}.`);
  return renderNote(context, input, polished);
}

function unpolished(context: Context, input: Input): Promise<Output> {
  return renderNote(context, input, input.summary);
}

export const sources = { unpolished };
