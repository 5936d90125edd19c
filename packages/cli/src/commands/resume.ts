import { answerAloud } from "../running/answer-aloud.js";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openAgent } from "../project/open-agent.js";

export default async function resume(given: Arguments): Promise<Outcome> {
  const [id, answer] = given.words;
  if (!id || (answer !== "approve" && answer !== "refuse")) {
    throw new UsageError("Give the paused run's id and your answer: agent-skills resume ID approve, or ID refuse.");
  }
  const agent = await openAgent(given);
  return answerAloud(given, (options) => agent.resume(id, { ...options, approved: answer === "approve" }));
}
