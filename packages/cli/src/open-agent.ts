import { type Agent, createAgent } from "@skills/agent";
import { createEmbedder } from "@skills/model";
import type { Arguments } from "./arguments.js";
import { agentSettings, openProject } from "./project.js";
import { openState } from "./state.js";

/** The agent on the working folder's skills and settings. */
export async function openAgent(given: Arguments, options?: { traced: boolean }): Promise<Agent> {
  const { runtime, settings } = await openProject(given, options);
  const { base_url: baseUrl = settings.model?.base_url, model, local, pooling } = settings.embedding ?? {};
  return createAgent({
    runtime,
    ...agentSettings(settings),
    ...(given.value("stepwise") && { stepwise: given.has("stepwise") }),
    instructions: settings.agent?.instructions,
    scenes: settings.scenes,
    embedder: createEmbedder({ baseUrl, model, local, pooling }),
    vectors: openState().vectors,
  });
}
