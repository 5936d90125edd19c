import { createAgent } from "@skills/agent";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openProject } from "../project.js";
import { supervise } from "../supervise.js";

export default async function ask(given: Arguments): Promise<Outcome> {
  const request = given.words.join(" ").trim();
  if (!request) throw new UsageError('Give a request, as in: agent-skills ask "https://… 帮我整理一份研究笔记"');
  const { runtime, settings } = await openProject(given);
  const { stepwise, shortlist, max_turns: maxTurns, instructions } = settings.agent ?? {};
  const agent = createAgent({
    runtime,
    stepwise: given.value("stepwise") ? given.has("stepwise") : stepwise,
    shortlist,
    maxTurns,
    instructions,
  });
  const result = await supervise(given, !given.has("json"), (options) => agent.ask(request, options));
  return { result, text: result.answer };
}
