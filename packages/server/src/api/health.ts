import { SkillError } from "@skills/core";
import { jsonReply, type Reply } from "../exchange.js";
import { errorReply } from "../failures.js";
import type { Runner } from "../runner.js";
import type { Visit } from "./options.js";

const checks = new WeakMap<Runner, Promise<boolean>>();

/** Anyone may ask, so it tells nothing but yes or no, and those who ask at once share one check. */
export async function health({ api: { runner }, onError }: Pick<Visit, "api" | "onError">): Promise<Reply> {
  async function check(): Promise<boolean> {
    try {
      await runner.health?.();
      return true;
    } catch (error) {
      onError?.(error);
      return false;
    }
  }
  let checking = checks.get(runner);
  if (!checking) checks.set(runner, (checking = check().finally(() => checks.delete(runner))));
  if (await checking) return jsonReply(200, { status: "ok" });
  return errorReply(new SkillError("unavailable", "The server cannot take work just now.", { retryable: true }));
}
