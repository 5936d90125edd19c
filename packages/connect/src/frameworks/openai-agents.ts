import { SkillError } from "@skills/core";
import type { FrameworkOptions, SkillSource } from "./options.js";
import { createToolbox } from "./toolbox.js";

interface RunContext {
  context: unknown;
  isToolApproved(call: { toolName: string; callId: string }): boolean | undefined;
}

/** What `tool` of `@openai/agents` takes. The SDK's type ties `strict` to the schema, which is known only at run time. */
interface Definition {
  name: string;
  description: string;
  parameters: { type: "object"; properties: Record<string, object>; required: string[]; additionalProperties: true };
  strict: false;
  needsApproval: false | ((run: unknown, input: unknown) => Promise<boolean>);
  execute(
    input: unknown,
    run?: RunContext,
    call?: { toolCall?: { callId: string }; signal?: AbortSignal },
  ): Promise<string>;
}

/**
 * Tools for an `Agent` of the OpenAI Agents SDK. Pass the SDK's `tool` function: a tool that it did not make would
 * stop the run for approval whenever the model wrote broken JSON.
 */
export function toOpenAiAgentsTools<Tool, Context = unknown>(
  skills: SkillSource,
  options: FrameworkOptions<Context> & { tool: (definition: Definition) => Tool },
): Tool[] {
  const { tool: makeTool, ...rest } = options ?? {};
  if (typeof makeTool !== "function") {
    throw new SkillError("invalid_options", 'toOpenAiAgentsTools needs { tool }. Import tool from "@openai/agents".');
  }
  const toolbox = createToolbox(skills, rest);
  return toolbox.tools.map((tool) =>
    makeTool({
      name: tool.name,
      description: tool.description,
      parameters: tool.parameters as Definition["parameters"],
      strict: tool.strict as false,
      needsApproval: tool.mayAsk && ((_run, input) => toolbox.asks(tool, input)),
      async execute(input, run, { toolCall, signal } = {}) {
        const callId = toolCall?.callId;
        const approved = tool.mayAsk && callId ? run?.isToolApproved({ toolName: tool.name, callId }) : undefined;
        const request = { callId, signal, context: run?.context as Context, approved };
        return toolbox.textOf(tool, await toolbox.call(tool, input, request));
      },
    }),
  );
}
