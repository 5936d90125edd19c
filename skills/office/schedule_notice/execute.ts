import { SkillError } from "@skills/core";
import { Temporal } from "temporal-polyfill";
import type { Context, Input, Output } from "./dist/types.js";
import { isoText } from "./time/iso.js";
import { readTime } from "./time/read-time.js";
import { homeZone } from "./time/zones.js";

/** The kind of job that `agent-skills worker` delivers. */
const KIND = "notice";
/** All but the first are the worker's. A mistyped one is refused now, while someone is there to read the error. */
const SETTINGS = ["time_zone", "email", "webhook", "attempts"];

type Notice = Pick<Output, "event" | "time" | "time_zone" | "remind_at"> & { version: 1 };
type Plan = { notice: Notice; dueAt: number; warnings: string[] };

export default async function execute(context: Context, input: Input): Promise<Output> {
  const { queue } = context.tools;
  const harmless = (error: unknown) => Promise.reject(context.beforeEffect(error));
  const { notice, dueAt, warnings } = await plan(input, context.config).catch(harmless);
  const working = await queue.hasWorker(KIND).catch(harmless);
  if (!working) warnings.push("No worker is running, so nothing is delivered until you start: agent-skills worker");

  // From the stored job, because a repeat of "in an hour" must give the first call's time.
  const { id, data, state } = await queue.add(KIND, notice, { key: context.idempotencyKey, dueAt });
  if (state !== "waiting") warnings.push(`This notice was scheduled before, and its state is now ${state}.`);
  return { id, ...data, worker_running: working, warnings };
}

async function plan(input: Input, config: Context["config"]): Promise<Plan> {
  const unknown = Object.keys(config).find((name) => !SETTINGS.includes(name));
  if (unknown) {
    const message = `config.schedule_notice.${unknown} is not a setting. Use ${SETTINGS.join(", ")}.`;
    throw new SkillError("invalid_settings", message);
  }
  const event = input.event.trim();
  if (!event) throw new SkillError("invalid_input", "event is blank. Say what to remind of.");
  const clock = Temporal.Instant.fromEpochMilliseconds(Date.now());
  const now = clock.toZonedDateTimeISO(homeZone(input.time_zone, config.time_zone));
  const warnings: string[] = [];
  const time = await readTime(input.time, now, (warning) => warnings.push(warning));
  const present = now.withTimeZone(time.timeZoneId);
  if (time.epochMilliseconds <= now.epochMilliseconds) {
    const message = `"${input.time}" is ${isoText(time)}, which is past: it is now ${isoText(present)}. Give a later time, with its date and year.`;
    throw new SkillError("past_time", message, { details: { time: isoText(time) } });
  }

  const reminder = time.subtract({ minutes: input.remind_before });
  const overdue = reminder.epochMilliseconds < now.epochMilliseconds;
  const early = `The event is less than ${input.remind_before} minutes away, so the notice is due at once. To get it at the event's time, set remind_before to 0.`;
  if (overdue) warnings.push(early);
  const due = overdue ? present : reminder;
  const times = { time: isoText(time), time_zone: time.timeZoneId, remind_at: isoText(due) };
  return { notice: { version: 1, event, ...times }, dueAt: due.epochMilliseconds, warnings };
}
