import { type ChatReply, type ChatRequest, type Model, SkillError } from "@skills/core";
import { type ModelOptions, resolveSettings } from "./settings.js";

const NO_MODEL =
  "No model is set up. Set AGENT_SKILLS_MODEL to a model's name, with OPENAI_API_KEY for a hosted one, " +
  "and OPENAI_BASE_URL for any other OpenAI-compatible endpoint, such as a local llama.cpp or Ollama.";

/** Reads the environment now, and loads the client on the first call. */
export function createModel(options: ModelOptions = {}): Model {
  const settings = resolveSettings(options, process.env);
  let loading: Promise<Model["chat"]> | undefined;
  return {
    available: settings.model !== undefined,
    async chat(request: ChatRequest): Promise<ChatReply> {
      if (!settings.model) throw new SkillError("no_model", NO_MODEL);
      loading ??= import("./chat.js").then(({ createChat }) => createChat(settings));
      return (await loading)(request);
    },
  };
}
