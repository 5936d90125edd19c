import type { JsonSchema } from "./schema/json-schema.js";

export interface ToolCall {
  id: string;
  name: string;
  /** JSON text as the model wrote it, which may be broken. */
  arguments: string;
}

export interface AssistantMessage {
  role: "assistant";
  /** The visible text, without reasoning. */
  content: string;
  toolCalls?: ToolCall[];
  /** The provider's own fields, which it needs back unchanged with this message. */
  providerData?: unknown;
}

export type Message =
  | { role: "system" | "user"; content: string }
  | AssistantMessage
  | { role: "tool"; toolCallId: string; content: string };

/** One that is frozen is taken never to change, nor its `parameters`. */
export interface ToolSpec {
  name: string;
  description: string;
  parameters: JsonSchema;
  /** Requests that the tool answers. They steer a small model more than a description does. */
  examples?: readonly string[];
}

export interface ChatRequest {
  messages: Message[];
  tools?: ToolSpec[];
  /** Use the cheaper model. */
  small?: boolean;
  /** The most tokens that the reply may hold. */
  maxTokens?: number;
  /** The JSON that the reply should be. A model may enforce it; the caller still validates. */
  schema?: JsonSchema;
  /** Hears the visible text as it is written. The pieces add up to the start of the reply's `content`, or all of it. */
  onText?: (text: string) => void;
  signal?: AbortSignal;
}

export interface ChatReply {
  message: AssistantMessage;
  /** The reply hit the token limit, so its text or last call is incomplete. */
  truncated: boolean;
  /** The name under which usage is reported. */
  model: string;
  usage: { inputTokens: number; outputTokens: number };
  /** Each slip of the model or its server that was mended, in a few words and with none of the user's data. */
  mended?: string[];
  /** Why the first model did not answer, when a second one did. */
  fallback?: string;
}

/** The tool named `model`. Inside a run, the runtime adds the call's signal and token limit, and meters every reply. */
export interface Model {
  /** False when none is configured: `chat` then throws a SkillError with the code `no_model`. */
  readonly available: boolean;
  chat(request: ChatRequest): Promise<ChatReply>;
}
