import { type ChatReply, type ChatRequest, SkillError } from "@skills/core";
import { connect } from "./client.js";
import { describeToolsInPrompt, readToolChoice } from "./json-tools.js";
import { readReply } from "./reply.js";
import { requestBody, type TokenField } from "./request.js";
import { withRetries } from "./retry.js";
import { OPENAI_URL, type Settings } from "./settings.js";

export type Chat = (model: string, request: ChatRequest) => Promise<ChatReply>;

export async function createChat(settings: Settings): Promise<Chat> {
  const post = await connect(settings);
  // Some servers know only `max_tokens`, and reasoning models refuse it, so each model's field is learnt once.
  const learntFields = new Map<string, TokenField>();
  const usualField = settings.baseUrl === OPENAI_URL ? "max_completion_tokens" : "max_tokens";

  async function complete(model: string, request: ChatRequest): Promise<ChatReply> {
    const tokenField = learntFields.get(model) ?? usualField;
    const body = requestBody(request, { model, tokenField, extraBody: settings.extraBody });
    try {
      return await withRetries(async () => readReply(await post(body, request.signal), model, request), request.signal);
    } catch (error) {
      if (tokenField !== "max_tokens" || !asksForNewerTokenField(error)) throw error;
      learntFields.set(model, "max_completion_tokens");
      return complete(model, request);
    }
  }

  return async (model, given) => {
    const request = settings.structuredOutput ? given : { ...given, schema: undefined };
    if (settings.toolCalling !== "json") return complete(model, request);
    return readToolChoice(await complete(model, describeToolsInPrompt(request)), request);
  };
}

function asksForNewerTokenField(error: unknown): boolean {
  return error instanceof SkillError && error.details?.status === 400 && /max_completion_tokens/.test(error.message);
}
