import { defineTool, type Tool } from "@skills/core";
import { type AgentSettings, checkRequest, checkSettings } from "./request.js";
import { type Served, serveRequest } from "./serve-request.js";

/** The tool named `agent`: a sub-agent that has only the skills that its own skill declares. */
export interface SubAgent {
  ask(
    request: string,
    options?: Pick<AgentSettings, "instructions" | "stepwise" | "maxTurns">,
  ): Promise<Pick<Served, "answer" | "output" | "steps">>;
}

declare module "@skills/core" {
  interface Tools {
    agent: SubAgent;
  }
}

/** Its calls are part of the parent's run, and share its caller, approver, budget and trace. */
export function createAgentTool(defaults: AgentSettings = {}): Tool<SubAgent> {
  checkSettings(defaults);
  return defineTool({
    create: ({ workbench }) => ({
      async ask(request, options) {
        const settings = { ...defaults, ...options };
        checkRequest(request);
        checkSettings(settings);
        const { answer, output, steps } = await serveRequest(workbench(), { request }, settings);
        return { answer, output, steps };
      },
    }),
  });
}
