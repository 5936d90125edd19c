import { type ChatReply, type Message, type Model, type Skill, SkillError } from "@skills/core";
import { fillIn } from "./answer.js";
import { systemPrompt } from "./prompt.js";
import { type Desk, runCalls } from "./run-calls.js";
import { toolSpecs } from "./tool-specs.js";

export interface Conversation {
  request: string;
  model: Model;
  shown: readonly Skill[];
  maxTurns: number;
  instructions: string | undefined;
}

/** The model picks skills, they run, and it reads their memo; and so on, until it answers or a plan holds the answer. */
export async function converse(
  desk: Desk,
  { request, model, shown, maxTurns, instructions }: Conversation,
): Promise<unknown> {
  const tools = toolSpecs(shown, !desk.stepwise);
  const messages: Message[] = [
    { role: "system", content: systemPrompt(instructions) },
    { role: "user", content: request },
  ];
  desk.workbench.emit({ type: "skills.shown", skills: shown.map(({ name }) => name) });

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

    const results = await runCalls(desk, toolCalls);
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

function faultOf({ message, truncated }: ChatReply): string | undefined {
  if (truncated) return "Your reply was cut off at the token limit, and nothing in it ran. Reply more briefly.";
  if (!message.toolCalls?.length && !message.content.trim()) return "Your reply was empty. Call a skill, or answer.";
  return undefined;
}
