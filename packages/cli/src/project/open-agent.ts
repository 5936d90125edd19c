import { type Agent, createAgent } from "@skills/agent";
import { createEmbedder, type Embedder } from "@skills/model";
import type { Arguments } from "../arguments.js";
import { openProject, type Project, type ProjectOptions } from "./project.js";
import type { Settings } from "../settings/fields.js";
import { openLocalStore } from "./state.js";
import { agentSettings } from "./tools.js";

/** The agent on the working folder's skills and settings. */
export async function openAgent(given: Arguments, options?: ProjectOptions): Promise<Agent> {
  return agentOf(await openProject(given, options), given);
}

/** The agent of a project that is already open. */
export function agentOf({ runtime, settings }: Project, given: Arguments): Agent {
  return createAgent({
    runtime,
    ...agentSettings(settings),
    ...(given.value("stepwise") && { stepwise: given.has("stepwise") }),
    instructions: settings.agent?.instructions,
    scenes: settings.scenes,
    embedder: embedderOf(settings),
    vectors: openLocalStore("vectors"),
  });
}

export function embedderOf(settings: Settings): Embedder | undefined {
  const { base_url: baseUrl = settings.model?.base_url, model, local, pooling } = settings.embedding ?? {};
  return createEmbedder({ baseUrl, model, local, pooling });
}
