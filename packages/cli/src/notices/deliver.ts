import { disabledIn, SkillError } from "@skills/core";
import { disabledBy, readDisabled, toSkillError } from "@skills/core/internal";
import type { Job, QueueHost, WorkOptions } from "@skills/queue";
import { note, paint } from "../print/terminal.js";
import { settingsFile } from "../settings/settings.js";
import type { Channel } from "./channel.js";
import { deliveryOf, NOTICE, type Notice } from "./notice.js";

/** The only release that stored notices without its name. */
const FIRST_SCHEDULER = { name: "schedule_notice", version: "1.0.0" };

type Deliveries = Record<"delivered" | "retrying" | "failed" | "held", number>;

/** Delivers notices as they fall due, and tells of each on standard error. */
export async function deliverNotices(
  queue: QueueHost,
  channel: Channel,
  options: Pick<WorkOptions, "once" | "signal" | "attempts"> & { onProblem(message: string): void },
): Promise<Deliveries> {
  const counts = { delivered: 0, retrying: 0, failed: 0, held: 0 };
  const disabled = disabledIn(settingsFile() ?? "agent-skills.yaml");

  async function deliver(job: Job<Notice>): Promise<void> {
    try {
      await channel.send(deliveryOf(job, Date.now()));
    } catch (thrown) {
      // Even a refusal is tried again: someone may mend a password or an address before the attempts run out.
      const { code, message, acted } = toSkillError(thrown);
      throw new SkillError(code, message, { acted, retryable: true });
    }
  }
  /** Held rather than failed, so that lifting the entry loses nothing. */
  async function hold({ addedBy = FIRST_SCHEDULER }: Job): Promise<string | undefined> {
    const entry = disabledBy(await readDisabled(disabled, warnOnce), addedBy);
    return entry ? `${addedBy.name} ${addedBy.version} is disabled by the entry ${entry}.` : channel.hold?.();
  }
  const warned = new Set<string>();
  function warnOnce(fault: string): void {
    if (!warned.has(fault)) options.onProblem(fault);
    warned.add(fault);
  }
  function onJob({ id, state, attempts, error, dueAt, held }: Job): void {
    const outcome = held ? "held" : state === "done" ? "delivered" : state === "failed" ? "failed" : "retrying";
    counts[outcome]++;
    const seconds = Math.max(Math.round((dueAt - Date.now()) / 1000), 0);
    if (outcome === "delivered") note(paint("dim", `Delivered ${id}.`));
    else if (outcome === "held") note(paint("yellow", `Holding ${id} back: `), held);
    else if (outcome === "failed") note(paint("red", `Gave up on ${id} after attempt ${attempts}: `), error);
    else note(paint("yellow", `Trying ${id} again in ${seconds} s: `), error);
  }

  await queue.work({ [NOTICE]: deliver }, { ...options, hold, onJob });
  return counts;
}
