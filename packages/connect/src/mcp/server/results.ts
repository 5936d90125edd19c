import type { CallToolResult, Server } from "@modelcontextprotocol/server";
import { isRecord, type JsonSchema, type RunResult, type Skill, type SkillError } from "@skills/core";
import { guidanceOf } from "@skills/core/internal";
import { DEGRADED_FIELD, RUN_META } from "../identity.js";
import { advertised } from "./tools.js";

/** A root with no keyword but these accepts one more field. */
const HARMLESS = new Set("type properties required description title example examples $defs definitions".split(" "));

/** `schema` is the output schema of the tool that was called. */
export function resultOf(server: Server, skill: Skill, schema: JsonSchema, run: RunResult): CallToolResult {
  const { output, degraded, warnings, traceId } = run;
  let { structuredContent } = server.projectCallToolResult(
    // A text block is there already, so that the SDK writes no second one.
    { content: [{ type: "text", text: "" }], structuredContent: output },
    advertised(schema),
  );
  const texts = [typeof output === "string" ? output : JSON.stringify(structuredContent)];

  if (degraded.length > 0) {
    const lines = degraded.map((each) => `${each.skill} fell back to ${each.fallback}: ${each.reason}`);
    texts.push(`This result is degraded. ${[...new Set(lines)].join("\n")}`);
    // Some clients show their model the structured content alone.
    if (isRecord(structuredContent) && (structuredContent !== output || isOpen(schema))) {
      structuredContent = { [DEGRADED_FIELD]: degraded, ...structuredContent };
    }
  }
  const guidance = guidanceOf(skill);
  if (guidance) texts.push(`How to use this result:\n${guidance}`);
  return {
    content: texts.map((text) => ({ type: "text", text })),
    structuredContent,
    _meta: { [RUN_META]: { traceId, degraded, ...(warnings.length > 0 && { warnings }) } },
  };
}

/** It has no structured content, which older clients would check against the output schema. */
export function failureOf({ code, skill, summary, retryable, traceId }: SkillError): CallToolResult {
  return {
    isError: true,
    content: [{ type: "text", text: `Error (${code}): ${summary}` }],
    _meta: { [RUN_META]: { traceId, error: { code, skill, summary, retryable } } },
  };
}

function isOpen(schema: JsonSchema): boolean {
  const allows = (keyword: string): boolean => HARMLESS.has(keyword) || schema[keyword] === true;
  return Object.keys(schema).every(allows) && !schema.properties?.[DEGRADED_FIELD];
}
