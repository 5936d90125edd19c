// Some chat templates write `<think>` themselves, so that a reply shows only where its reasoning ends.
import { withoutReasoning } from "@skills/core/internal";
import type { Dialect } from "./dialect.js";
import { textOf } from "./reply.js";
import type { WireReply } from "./wire.js";

export const OPEN = "<think>";
export const CLOSE = "</think>";

/** Undefined if the reply has no text to tell by. */
export function startedInReasoning({ choices }: WireReply, dialect: Dialect): boolean | undefined {
  const [{ message, finish_reason }] = choices;
  const text = textOf(message.content).trimStart();
  if (!text) return undefined;
  if (text.startsWith(OPEN)) return false;
  if (text.startsWith(CLOSE) || withoutReasoning(text) !== text) return true;
  const expected = dialect.startsInReasoning && dialect.api === "chat";
  const parsedByServer = Boolean(message.reasoning || message.reasoning_content);
  return expected && !parsedByServer && (text.includes(CLOSE) || finish_reason === "length");
}

export function withOpeningTag(wire: WireReply): WireReply {
  const [choice] = wire.choices;
  const message = { ...choice.message, content: OPEN + textOf(choice.message.content) };
  return { ...wire, choices: [{ ...choice, message }] };
}
