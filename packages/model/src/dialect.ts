import type { ChatRequest } from "@skills/core";
import { OPENAI_URL, type Settings } from "./settings.js";

/** How one model on one server wants to be asked. */
export interface Dialect {
  api: "chat" | "responses";
  toolCalling: "native" | "json";
  /** Some servers know only `max_tokens`, and reasoning models refuse it. */
  tokenField: "max_tokens" | "max_completion_tokens";
  /** Its chat template writes `<think>` itself, so a reply's text starts inside the reasoning. */
  startsInReasoning: boolean;
  noReasoningWithTools?: boolean;
  noToolChoice?: boolean;
  noResponseFormat?: boolean;
  noStream?: boolean;
  noStreamOptions?: boolean;
  noTokenLimit?: boolean;
  noEncryptedReasoning?: boolean;
  noProviderData?: boolean;
  /** It turns tools' schemas into a grammar. */
  plainSchemas?: boolean;
  /** It refuses the ids that another provider gave to past calls. */
  plainIds?: boolean;
  /** It wants these on every past call, including those that another model made. */
  needsReasoningField?: boolean;
  needsSignature?: boolean;
}

/** The families whose templates are known to do so. Others are learnt from their first reply. */
const STARTS_IN_REASONING = /\br1\b|qwq|thinking/i;

export function firstDialect(model: string, { api = "chat", toolCalling = "native", baseUrl }: Settings): Dialect {
  const tokenField = baseUrl === OPENAI_URL ? "max_completion_tokens" : "max_tokens";
  return { api, toolCalling, tokenField, startsInReasoning: STARTS_IN_REASONING.test(model) };
}

/** The `tool_choice` of `extraBody`. A demand for a call lapses once there are results, or the model could never answer. */
export function toolChoice({ messages }: ChatRequest, extraBody: Settings["extraBody"]): unknown {
  const choice = extraBody?.tool_choice;
  return forcesCall(choice) && messages.at(-1)?.role === "tool" ? undefined : choice;
}

export function forcesCall(choice: unknown): boolean {
  return choice === "required" || (typeof choice === "object" && choice !== null);
}
