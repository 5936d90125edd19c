import type { JsonSchema } from "@skills/core";

export const ref = (name: string): { $ref: string } => ({ $ref: `#/components/schemas/${name}` });
export const listOf = (items: JsonSchema): JsonSchema => ({ type: "array", items });
export const TEXT: JsonSchema = { type: "string" };

const [NUMBER, BOOLEAN, OBJECT]: JsonSchema[] = [{ type: "number" }, { type: "boolean" }, { type: "object" }];
const TIME: JsonSchema = { type: "string", format: "date-time" };
const oneOfTexts = (...values: string[]): JsonSchema => ({ type: "string", enum: values });

type Fields = Record<string, JsonSchema | undefined>;

export function objectOf(required: Fields, optional: Fields = {}): JsonSchema {
  return { type: "object", properties: { ...required, ...optional } as never, required: Object.keys(required) };
}

const RUN_STATUS = oneOfTexts("done", "failed", "paused", "unfinished");
const PROGRESS = { steps: listOf(ref("Step")), history: ref("History") };

/** The API's own shapes. A test checks real replies against them. */
export const SCHEMAS: Record<string, JsonSchema> = {
  SkillSummary: objectOf(
    { name: TEXT, version: TEXT, description: TEXT, safety_tags: listOf(TEXT), readOnly: BOOLEAN },
    { domain: TEXT, tags: listOf(TEXT) },
  ),
  Skill: {
    allOf: [
      ref("SkillSummary"),
      objectOf(
        { inputs: OBJECT, output: OBJECT, timeout: { type: ["string", "number"] } },
        { instruction: TEXT, examples: listOf(TEXT) },
      ),
    ],
  },
  Usage: objectOf({ steps: NUMBER, tokens: NUMBER, models: OBJECT }),
  Degraded: {
    ...listOf(objectOf({ skill: TEXT, fallback: TEXT, reason: TEXT })),
    description: "Each fallback that served the result. Empty when the result is fresh and whole.",
  },
  Result: objectOf(
    {
      status: oneOfTexts("done"),
      traceId: TEXT,
      degraded: ref("Degraded"),
      usage: ref("Usage"),
      warnings: listOf(TEXT),
    },
    { output: {} },
  ),
  History: {
    ...listOf({
      ...objectOf({ role: oneOfTexts("user", "assistant", "tool"), content: TEXT }),
      additionalProperties: true,
    }),
    description: "Send it back unchanged to go on with the conversation.",
  },
  Step: objectOf(
    { id: TEXT, skill: TEXT, status: oneOfTexts("done", "failed", "skipped") },
    {
      ms: NUMBER,
      memo: objectOf({ skill: TEXT, summary: TEXT, bytes: NUMBER }, { ref: TEXT }),
      degraded: ref("Degraded"),
      error: ref("Error"),
    },
  ),
  Question: {
    ...objectOf({ request: TEXT }, { history: ref("History"), scene: TEXT }),
    additionalProperties: false,
  },
  Answer: {
    allOf: [ref("Result"), objectOf({ answer: TEXT, chosenBy: oneOfTexts("model", "match"), ...PROGRESS })],
  },
  Approval: objectOf(
    { id: TEXT, skill: TEXT, version: TEXT, input: {}, safety_tags: listOf(TEXT), expiresAt: TIME },
    { reason: TEXT, traceId: TEXT },
  ),
  Decision: { ...objectOf({ approved: BOOLEAN }), additionalProperties: false },
  Paused: objectOf(
    { status: oneOfTexts("paused"), approval: ref("Approval"), traceId: TEXT },
    { usage: ref("Usage"), warnings: listOf(TEXT) },
  ),
  Accepted: objectOf({ status: oneOfTexts("accepted"), id: TEXT }),
  Error: objectOf(
    { code: TEXT, message: TEXT, retryable: BOOLEAN },
    {
      skill: TEXT,
      acted: { ...BOOLEAN, description: "Whether a side effect may have happened." },
      traceId: TEXT,
      usage: ref("Usage"),
      issues: listOf(objectOf({ path: listOf({ type: ["string", "integer"] }), message: TEXT })),
    },
  ),
  Failure: objectOf({ status: oneOfTexts("failed"), error: ref("Error") }, { warnings: listOf(TEXT), ...PROGRESS }),
  Job: {
    allOf: [objectOf({ id: TEXT })],
    anyOf: [
      objectOf({ status: oneOfTexts("queued", "running") }),
      ...["Answer", "Result", "Paused", "Failure"].map(ref),
    ],
  },
  ErrorSummary: objectOf({ code: TEXT, summary: TEXT, retryable: BOOLEAN }, { skill: TEXT }),
  RunSummary: objectOf({ traceId: TEXT, name: TEXT, status: RUN_STATUS, startedAt: TIME }, { ms: NUMBER, code: TEXT }),
  RunStep: objectOf(
    { id: TEXT, skill: TEXT, version: TEXT, status: RUN_STATUS, steps: listOf(ref("RunStep")) },
    { ms: NUMBER, error: ref("ErrorSummary") },
  ),
  Run: {
    allOf: [
      ref("RunSummary"),
      objectOf(
        { steps: listOf(ref("RunStep")), artifacts: listOf(objectOf({ id: TEXT, ref: TEXT, bytes: NUMBER })) },
        { usage: ref("Usage"), degraded: ref("Degraded"), error: ref("ErrorSummary") },
      ),
    ],
  },
};
