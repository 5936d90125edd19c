import { type ChatReply, type Message, type Model, type Skill, SkillError, type ToolCall } from "@skills/core";
import { fillIn } from "./answer.js";
import { systemPrompt } from "./prompt.js";
import { type Desk, runCalls } from "./run-calls.js";
import { toolSpecs } from "./tool-specs.js";

export interface Conversation {
  request: string;
  model: Model;
  shown: readonly Skill[];
  /** The skill that the request's words clearly name, if there is one. */
  likely: string | undefined;
  maxTurns: number;
  instructions: string | undefined;
}

/** The model picks skills, they run, and it reads their memo; and so on, until it answers or a plan holds the answer. */
export async function converse(
  desk: Desk,
  { request, model, shown, likely, maxTurns, instructions }: Conversation,
): Promise<unknown> {
  const tools = toolSpecs(shown, !desk.stepwise);
  const messages: Message[] = [
    { role: "system", content: systemPrompt(instructions) },
    // A small model confuses skills with like names, and the words of the request often settle it.
    { role: "user", content: likely ? `${request}\n\n(Likely skill: ${likely})` : request },
  ];
  desk.workbench.emit({ type: "skills.shown", skills: shown.map(({ name }) => name) });

  let lastCalls: readonly ToolCall[] = [];
  for (let turn = 0; turn < maxTurns; turn++) {
    const reply = await model.chat({ messages: [...messages], tools });
    const { content, toolCalls = [] } = reply.message;
    const fault = faultOf(reply);
    if (fault) {
      desk.workbench.repair(fault);
      // Half a call would break the history, so only the text goes back.
      messages.push({ role: "assistant", content: content || "…" }, { role: "user", content: fault });
      continue;
    }
    if (toolCalls.length === 0) return fillIn(content.trim(), desk);

    // A small model may also ask again for the whole job once it is done. The result that it has is the answer.
    const last = desk.steps.at(-1);
    if (
      last?.status === "done" &&
      last.skill === likely &&
      toolCalls[0]!.name === likely &&
      isRepeat(lastCalls, toolCalls)
    ) {
      return desk.workbench.recall(last.id);
    }
    const results = await runCalls(desk, toolCalls);
    lastCalls = results.some(({ failed }) => failed) ? [] : toolCalls;
    if (results.length === 1 && results[0]!.answer !== undefined) return results[0]!.answer;
    messages.push(reply.message);
    for (const [at, { report }] of results.entries())
      messages.push({ role: "tool", toolCallId: toolCalls[at]!.id, content: report });
  }
  throw new SkillError(
    "budget_exceeded",
    `The model gave no answer in ${maxTurns} turns. Raise maxTurns, or ask for less.`,
  );
}

function isRepeat(before: readonly ToolCall[], now: readonly ToolCall[]): boolean {
  const textOf = ({ name, arguments: given }: ToolCall): string => name + given.replace(/\s/g, "");
  return before.length === 1 && now.length === 1 && textOf(before[0]!) === textOf(now[0]!);
}

function faultOf({ message, truncated }: ChatReply): string | undefined {
  if (truncated) return "Your reply was cut off at the token limit, and nothing in it ran. Reply more briefly.";
  if (!message.toolCalls?.length && !message.content.trim()) return "Your reply was empty. Call a skill, or answer.";
  return undefined;
}
