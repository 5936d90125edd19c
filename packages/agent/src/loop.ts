import { type ChatReply, type Message, type Model, SkillError } from "@skills/core";
import { textOf } from "./answer.js";
import type { Desk } from "./desk.js";
import { closingMessage, type History, memosIn } from "./history.js";
import { MOST_CORRECTIONS, readAnswer, unusable } from "./read-answer.js";
import { READ_SPEC } from "./read-result.js";
import { runCalls } from "./run-calls.js";
import type { Speaker } from "./speaker.js";
import { toolSpecs } from "./tool-specs.js";
import { Window } from "./window.js";

export interface Conversation {
  model: Model;
  system: string;
  history: History;
  /** This request's messages, from the user's on. The loop adds to them. */
  exchange: Message[];
  maxTurns: number;
  speaker: Speaker | undefined;
}

const UNREADABLE = "Your call could not be read. Make it again as a call to one of the tools, with no other text.";

type Reply = Pick<ChatReply, "message" | "truncated"> & { fault?: string };

/** The model picks skills, they run, and it reads their memo; and so on, until it answers or a plan holds the answer. */
export async function converse(desk: Desk, conversation: Conversation): Promise<unknown> {
  const { exchange, maxTurns } = conversation;
  const window = new Window(conversation.history);
  // Kept out of the exchange, where a later request would take them for the user's words.
  let corrections: Message[] = [];
  for (let turn = 0; turn < maxTurns; turn++) {
    const { message, truncated, fault } = await nextReply(desk, conversation, window, corrections);
    if (!message.toolCalls?.length) {
      const read = fault ? { fault } : await readAnswer(desk, message.content.trim(), truncated);
      if ("answer" in read) {
        exchange.push(message);
        return read.answer;
      }
      if (corrections.length === 2 * MOST_CORRECTIONS) throw unusable(read.fault);
      desk.workbench.repair(read.fault);
      corrections.push({ ...message, content: message.content.trim() || "…" }, { role: "user", content: read.fault });
      continue;
    }

    corrections = [];
    const results = await runCalls(desk, message.toolCalls, truncated);
    exchange.push({ ...message, toolCalls: results.map(({ call }) => call) });
    for (const { call, report } of results) exchange.push({ role: "tool", toolCallId: call.id, content: report });
    const answer = results.length === 1 ? results[0]!.answer : undefined;
    if (answer === undefined) continue;
    exchange.push(closingMessage(textOf(answer)));
    return answer;
  }
  const message = `The model gave no answer in ${maxTurns} turns. Raise maxTurns, or ask for less.`;
  throw new SkillError("budget_exceeded", message);
}

/** Asks the model, with less of the conversation each time that it is too much. */
async function nextReply(
  desk: Desk,
  conversation: Conversation,
  window: Window,
  corrections: Message[],
): Promise<Reply> {
  const { model, system, history, exchange, speaker } = conversation;
  const hasLongOutput =
    desk.steps.some((step) => step.status === "done" && step.memo.ref) || memosIn(history).some(([, { ref }]) => ref);
  const tools = [
    ...toolSpecs(desk.shelf.shown, !desk.stepwise),
    ...desk.shelf.tools,
    ...(hasLongOutput ? [READ_SPEC] : []),
  ];
  try {
    const messages: Message[] = [{ role: "system", content: system }, ...window.messages(exchange), ...corrections];
    return await model.chat({ messages, tools, onText: speaker?.listen() });
  } catch (error) {
    const { code } = error as SkillError;
    if (code === "invalid_model_output" && corrections.at(-1)?.content !== UNREADABLE) {
      return { message: { role: "assistant", content: "" }, truncated: false, fault: UNREADABLE };
    }
    if (code !== "context_overflow" || !window.narrow(exchange)) throw error;
    return nextReply(desk, conversation, window, corrections);
  }
}
