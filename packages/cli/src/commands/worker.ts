import { defaultHome, SkillError } from "@skills/core";
import { toSkillError } from "@skills/core/tooling";
import { createQueue, type Job } from "@skills/queue";
import type { Arguments } from "../arguments.js";
import type { Outcome } from "../command.js";
import { openChannel } from "../notices/channel.js";
import { deliveryOf, NOTICE, type Notice } from "../notices/notice.js";
import { noticeSettings } from "../notices/settings.js";
import { note, paint } from "../print/terminal.js";
import { readSettings } from "../settings.js";

export default async function worker(given: Arguments): Promise<Outcome> {
  const settings = await noticeSettings(await readSettings());
  const channel = await openChannel(settings, given);
  const once = given.has("once");
  const result = { delivered: 0, retrying: 0, failed: 0, problems: 0 };

  async function deliver(job: Job<Notice>): Promise<void> {
    try {
      await channel.send(deliveryOf(job, Date.now()));
    } catch (thrown) {
      // Even a refusal is tried again: someone may mend a password or an address before the attempts run out.
      const { code, message, acted } = toSkillError(thrown);
      throw new SkillError(code, message, { acted, retryable: true });
    }
  }
  function onJob({ id, state, attempts, error, dueAt }: Job): void {
    result[state === "done" ? "delivered" : state === "failed" ? "failed" : "retrying"]++;
    const seconds = Math.max(Math.round((dueAt - Date.now()) / 1000), 0);
    if (state === "done") note(paint("dim", `Delivered ${id}.`));
    else if (state === "failed") note(paint("red", `Gave up on ${id} after attempt ${attempts}: `), error);
    else note(paint("yellow", `Trying ${id} again in ${seconds} s: `), error);
  }
  function onProblem(message: string): void {
    result.problems++;
    note(paint("red", "Problem: "), message);
  }

  const stop = new AbortController();
  // The first signal lets the deliveries in hand finish. A second finds no listener, and ends the process.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop.abort());
  if (!once) note(`Delivering notices by ${channel.name}, from ${defaultHome()}. Stop with Ctrl+C.`);
  const options = { once, signal: stop.signal, attempts: settings.attempts, onJob, onProblem };
  await createQueue().work({ [NOTICE]: deliver }, options);
  return { result, text: "", failed: once && result.retrying + result.failed + result.problems > 0 };
}
