import { SkillError } from "../errors.js";
import type { ChatReply, ChatRequest, Model } from "../model.js";

export interface ScriptedTurn {
  text?: string;
  /** Arguments that are not a string are sent as JSON. */
  toolCalls?: { name: string; arguments?: unknown; id?: string }[];
  truncated?: boolean;
  usage?: ChatReply["usage"];
}

/** Text, a whole turn, an error to throw, or a function that gives one of those. */
export type ScriptedReply = Scripted | ((request: ChatRequest) => Scripted | Promise<Scripted>);
type Scripted = string | ScriptedTurn | Error;

export interface ScriptedModel extends Model {
  readonly requests: readonly ChatRequest[];
  /** Throws unless every reply was used and no more were asked for. A fallback can hide either from the test. */
  assertDone(): void;
}

/** A stand-in for tests, which plays back its replies in order. Its token counts are a quarter of the characters. */
export function scriptedModel(replies: readonly ScriptedReply[]): ScriptedModel {
  const requests: ChatRequest[] = [];
  const mismatch = (): string =>
    `The scripted model has ${replies.length} replies, but was asked ${requests.length} times.`;
  return {
    available: true,
    requests,
    async chat(request) {
      const number = requests.push({ ...request, messages: [...request.messages] });
      const scripted = replies[number - 1];
      if (scripted === undefined) throw new SkillError("unscripted_reply", mismatch());
      const reply = typeof scripted === "function" ? await scripted(request) : scripted;
      if (reply instanceof Error) throw reply;

      const {
        text = "",
        toolCalls,
        truncated = false,
        usage,
      } = typeof reply === "string" ? ({ text: reply } as ScriptedTurn) : reply;
      const calls = toolCalls?.map(({ name, arguments: given = {}, id }, at) => ({
        id: id ?? `call_${number}_${at + 1}`,
        name,
        arguments: typeof given === "string" ? given : JSON.stringify(given),
      }));
      const message = { role: "assistant", content: text, toolCalls: calls } as const;
      const counted = { inputTokens: tokensIn([request.messages, request.tools]), outputTokens: tokensIn(message) };
      return { message, truncated, model: request.small ? "scripted-small" : "scripted", usage: usage ?? counted };
    },
    assertDone() {
      if (requests.length !== replies.length) throw new Error(mismatch());
    },
  };
}

/** The model of a user who has set none up. */
export function noModel(): Model {
  return { available: false, chat: () => Promise.reject(new SkillError("no_model", "No model is set up.")) };
}

function tokensIn(value: unknown): number {
  return Math.ceil(JSON.stringify(value).length / 4);
}
