import type { CallToolResult } from "@modelcontextprotocol/client";
import { type Context, isRecord, type JsonSchema, SkillError } from "@skills/core";
import { DEGRADED_FIELD, RUN_META } from "../identity.js";

/** The output of a tool that states no schema. It has one shape whatever comes, so that a workflow can rely on it. */
export const PLAIN_OUTPUT: JsonSchema = {
  type: "object",
  properties: {
    text: { type: "string", description: "The result's text." },
    data: { description: "Its structured content, or its text read as JSON." },
    attachments: {
      type: "array",
      description: "Images, audio and files.",
      items: {
        type: "object",
        properties: {
          type: { type: "string" },
          mimeType: { type: "string" },
          uri: { type: "string" },
          name: { type: "string" },
          base64: { type: "string" },
        },
        required: ["type"],
      },
    },
  },
  required: ["text"],
};

/** A tool's result as a skill's output. It throws for one that is marked as an error. */
export function outputOf(result: CallToolResult, hasSchema: boolean, context: Pick<Context, "degrade">): unknown {
  const [texts, attachments] = [[] as string[], [] as Record<string, unknown>[]];
  for (const block of result.content ?? []) {
    if (block.type === "text") texts.push(block.text);
    else if (block.type !== "resource") attachments.push(attachmentOf(block));
    else if ("text" in block.resource) texts.push(block.resource.text);
    else attachments.push(attachmentOf({ ...block.resource, type: block.type }));
  }
  const text = texts.join("\n");
  if (result.isError) {
    throw new SkillError("upstream_error", text || JSON.stringify(result.structuredContent) || "It gave no reason.");
  }

  let data = result.structuredContent === undefined ? jsonIn(text) : result.structuredContent;
  // One of our own servers says when its result is a lesser one.
  const degraded: unknown = Object(result._meta?.[RUN_META]).degraded;
  if (Array.isArray(degraded) && degraded.length > 0) {
    for (const each of degraded) context.degrade(String(each?.fallback), String(each?.reason));
    if (isRecord(data)) data = { ...data, [DEGRADED_FIELD]: undefined };
  }

  if (!hasSchema) return { text, data, attachments: attachments.length > 0 ? attachments : undefined };
  const held = attachments.length > 0 ? (JSON.stringify(data) ?? "") : "";
  const lost = attachments.filter(({ base64, uri }) => !held.includes(String(base64 ?? uri)));
  if (lost.length > 0) {
    context.degrade("structured_only", `Its output schema has no place for ${lost.length} of its attachments.`);
  }
  return data === undefined ? text : data;
}

function attachmentOf({ type, mimeType, uri, name, data, blob }: Record<string, unknown>): Record<string, unknown> {
  return { type, mimeType, uri, name, base64: data ?? blob };
}

function jsonIn(text: string): unknown {
  try {
    return /^\s*[{[]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
