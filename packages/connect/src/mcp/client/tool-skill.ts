import { type Context, createSkill, isRecord, type JsonSchema, type SafetyTag, type Skill } from "@skills/core";
import { clip } from "@skills/core/internal";
import { manifestOf } from "./contract.js";
import { outputOf, PLAIN_OUTPUT } from "./output.js";
import type { ListedTool, RemoteServer } from "./remote-server.js";

/** A description goes into every prompt that shows the skill. */
const LONGEST_DESCRIPTION = 4000;

/** One tool as a skill, or why it cannot be one. */
export function skillOf(server: RemoteServer, tool: ListedTool, name: string, source: string): Skill | string {
  const trusted = server.entry.trusts(tool.name);
  const hasSchema = isRecord(tool.outputSchema);
  const about = [tool.description, tool.title].find((text) => typeof text === "string" && text.trim()) as string;
  const manifest = manifestOf({
    name,
    description: clip(about ?? `The tool ${tool.name} of ${server.name}.`, LONGEST_DESCRIPTION),
    domain: server.name,
    // The name may have lost words, such as Chinese ones, that a request would use.
    tags: [...new Set(["mcp", server.name, tool.name])],
    safety_tags: tagsOf(tool, trusted),
    timeout: `${server.entry.timeout / 1000}s`,
    inputs: (tool.inputSchema ?? undefined) as JsonSchema | undefined,
    output: hasSchema ? (tool.outputSchema as JsonSchema) : PLAIN_OUTPUT,
  });
  if (typeof manifest === "string") return manifest;

  async function execute(context: Context, input: Record<string, unknown>): Promise<unknown> {
    return outputOf(await server.call(tool, input, context), hasSchema, context);
  }
  return createSkill({ manifest, source, trusted, load: () => ({ default: execute }) });
}

/** Any tool may do anything, unless the user trusts what its server says of it. */
function tagsOf(tool: ListedTool, trusted: boolean): SafetyTag[] {
  const readOnly = trusted && Object(tool.annotations).readOnlyHint === true;
  return readOnly ? ["network", "reads_private"] : ["network", "reads_private", "writes_data"];
}
