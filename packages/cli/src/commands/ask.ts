import { answerAloud } from "../running/answer-aloud.js";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openAgent } from "../project/open-agent.js";

export default async function ask(given: Arguments): Promise<Outcome> {
  const request = given.words.join(" ").trim();
  if (!request) throw new UsageError('Give a request, as in: agent-skills ask "https://… 帮我整理一份研究笔记"');
  const agent = await openAgent(given);
  return answerAloud(given, (options) => agent.ask(request, { ...options, scene: given.value("scene") }));
}
