import { type ChatReply, type Message, type Model, SkillError } from "@skills/core";
import { fillIn, textOf } from "./answer.js";
import type { Desk } from "./desk.js";
import { closingMessage, type History, HISTORY_WINDOW, recent, sizeOf } from "./history.js";
import { READ_SPEC } from "./read-result.js";
import { runCalls } from "./run-calls.js";
import type { Speaker } from "./speaker.js";
import { toolSpecs } from "./tool-specs.js";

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
  for (let turn = 0; turn < maxTurns; turn++) {
    const { message, truncated, fault } = await nextReply(desk, conversation);
    if (!message.toolCalls?.length) {
      const read = fault ? { fault } : await readAnswer(desk, message.content.trim(), truncated);
      exchange.push({ ...message, content: message.content || "…" });
      if ("answer" in read) return read.answer;
      desk.workbench.repair(read.fault);
      exchange.push({ role: "user", content: read.fault });
      continue;
    }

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

/** Asks the model, with less of the history each time that it is too much. */
async function nextReply(desk: Desk, conversation: Conversation, room = HISTORY_WINDOW): Promise<Reply> {
  const { model, system, history, exchange, speaker } = conversation;
  const memos = [
    ...history.flatMap(({ carried }) => carried?.steps.map(([, memo]) => memo) ?? []),
    ...desk.steps.flatMap((step) => (step.status === "done" ? step.memo : [])),
  ];
  const tools = [
    ...toolSpecs(desk.shelf.shown, !desk.stepwise),
    ...desk.shelf.tools,
    ...(memos.some(({ ref }) => ref) ? [READ_SPEC] : []),
  ];
  const earlier = recent(history, room);
  try {
    const messages: Message[] = [{ role: "system", content: system }, ...earlier, ...exchange];
    return await model.chat({ messages, tools, onText: speaker?.listen() });
  } catch (error) {
    const { code } = error as SkillError;
    if (code === "invalid_model_output" && exchange.at(-1)!.content !== UNREADABLE) {
      return { message: { role: "assistant", content: "" }, truncated: false, fault: UNREADABLE };
    }
    if (code !== "context_overflow" || earlier.length === 0) throw error;
    return nextReply(desk, conversation, earlier.reduce((sum, message) => sum + sizeOf(message), -1) / 2);
  }
}

async function readAnswer(
  desk: Desk,
  text: string,
  truncated: boolean,
): Promise<{ answer: string } | { fault: string }> {
  if (truncated) return { fault: "Your reply was cut off at the token limit. Reply more briefly." };
  try {
    const answer = await fillIn(text, desk.workbench);
    return answer.trim() ? { answer } : { fault: "Your reply was empty. Call a tool, or answer." };
  } catch (error) {
    if ((error as SkillError).code !== "not_found") throw error;
    return { fault: `${(error as SkillError).summary} Answer again.` };
  }
}
