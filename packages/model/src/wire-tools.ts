// Tools are most of a request, and the same ones come with every turn, so those that cannot change are serialised once.
import type { ToolSpec } from "@skills/core";
import { enforceable } from "./enforceable-schema.js";
import type { WireTool } from "./wire.js";

const kept = new WeakMap<ToolSpec, WireTool>();
const texts = new WeakMap<object, string>();

/** With `plain`, for a server that turns the schema into a grammar. */
export function wireTool(spec: ToolSpec, plain: boolean | undefined): WireTool {
  const known = plain ? undefined : kept.get(spec);
  if (known) return known;
  const { name, description, parameters } = spec;
  const tool: WireTool = {
    type: "function",
    function: { name, description, parameters: plain ? enforceable(parameters) : parameters },
  };
  if (!plain && Object.isFrozen(spec)) {
    kept.set(spec, tool);
    texts.set(tool, JSON.stringify(tool));
  }
  return tool;
}

/** The JSON of a request's body, which has other fields than its tools. */
export function bodyText(body: { tools?: unknown }): string {
  if (!Array.isArray(body.tools)) return JSON.stringify(body);
  const tools = body.tools.map((tool) => texts.get(tool) ?? JSON.stringify(tool));
  return `${JSON.stringify({ ...body, tools: undefined }).slice(0, -1)},"tools":[${tools.join()}]}`;
}
