import type { AskOptions, AskResult } from "@skills/agent";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { supervise } from "./supervise.js";

/** Runs a request as a command should. On a terminal the answer appears as it is written, and is not printed again. */
export async function answerAloud(
  given: Arguments,
  work: (options: AskOptions) => Promise<AskResult>,
): Promise<Outcome & { result: AskResult }> {
  const json = given.has("json");
  const streams = Boolean(process.stdout.isTTY) && !json;
  const result = await supervise(given, !json, (options, say) =>
    work({ ...options, onText: streams ? say : undefined }),
  );
  return { result, text: streams ? "" : result.answer };
}
