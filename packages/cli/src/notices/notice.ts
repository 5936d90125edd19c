import { SkillError } from "@skills/core";
import type { Job } from "@skills/queue";

/** The kind of job that schedule_notice adds. */
export const NOTICE = "notice";
const FORMAT = 1;
/** A worker that is running takes a notice well within this many milliseconds. */
const LATE = 3000;

/** A job's data. The times are ISO 8601, with the zone's offset. */
export interface Notice {
  version: number;
  event: string;
  time: string;
  time_zone: string;
  remind_at: string;
}

/** What is delivered, and the body of a webhook. */
export interface Delivery extends Notice {
  id: string;
  caller?: string;
  late: boolean;
  may_be_repeat: boolean;
  /** The sentences that follow the event in `text`. */
  remarks: string[];
  text: string;
}

export function deliveryOf({ id, caller, data, mayHaveActed }: Job<Notice>, now: number): Delivery {
  if (data?.version !== FORMAT) {
    const message = `The notice has format ${data?.version}, and this release reads ${FORMAT}. Upgrade @skills/cli.`;
    throw new SkillError("invalid_file", message, { acted: false });
  }
  const late = now - Date.parse(data.remind_at) > LATE;
  const passed = now - Date.parse(data.time) > LATE ? ", and the event's time has passed" : "";
  const remarks = [
    `When: ${wallTime(data.time)} (${data.time_zone}).`,
    ...(late ? [`This reminder is late: it was due at ${wallTime(data.remind_at)}${passed}.`] : []),
    ...(mayHaveActed ? ["This may be a repeat: an earlier delivery was cut short, and may have reached you."] : []),
  ];
  const text = [`Reminder: ${data.event}`, ...remarks].join("\n");
  return { ...data, id, caller, late, may_be_repeat: mayHaveActed, remarks, text };
}

/** As a clock in the notice's own zone shows it. */
export function wallTime(iso: string): string {
  return iso.slice(0, 19).replace("T", " ").replace(/:00$/, "");
}
