import { defaultHome, oneLine } from "@skills/core/internal";
import type { Job } from "@skills/queue";
import { type Arguments, UsageError } from "../arguments.js";
import type { Outcome } from "../command.js";
import { NOTICE, type Notice, wallTime } from "../notices/notice.js";
import { openCluster } from "../project/open-cluster.js";
import { openQueue } from "../project/open-queue.js";
import { columns } from "../print/layout.js";
import { noteWarning } from "../print/problems.js";
import { note, paint, printable } from "../print/terminal.js";
import { readSettings } from "../settings/settings.js";

export default async function notices(given: Arguments): Promise<Outcome> {
  const settings = await readSettings();
  const queue = openQueue(settings).forCaller(given.value("caller"));
  const [action = "list", id] = given.words;
  if (action === "cancel" && id) {
    const notice = listed(await queue.cancel<Notice>(NOTICE, id.trim().toLowerCase()));
    return { result: { notice }, text: printable(`Cancelled ${notice.id}: ${oneLine(notice.event ?? "")}`) };
  }
  if (action !== "list" || id)
    throw new UsageError("Write agent-skills notices to list, or agent-skills notices cancel ID.");

  const [{ jobs, unreadable }, working] = await Promise.all([queue.list<Notice>(NOTICE), queue.hasWorker(NOTICE)]);
  const all = given.has("all");
  const shown = jobs.map(listed).filter(({ state }) => all || !["delivered", "cancelled"].includes(state));
  for (const message of unreadable) note(paint("yellow", "Unreadable: "), message);
  if (!working && jobs.some(({ state }) => state === "waiting" || state === "running")) {
    noteWarning("No worker is running. Start one with: agent-skills worker");
  }
  const table = columns([["ID", "STATE", "REMINDER", "TIME", "ZONE", "EVENT"], ...shown.map(rowOf)]);
  const none =
    jobs.length > 0
      ? "No notice is waiting. Add --all for those that are over."
      : `There are no notices in ${openCluster(settings) ? "the cluster" : defaultHome()}.`;
  const text = shown.length > 0 ? printable(table.join("\n")) : none;
  return { result: { notices: shown, worker_running: working, unreadable }, text };
}

/** The fields of a notice in another format may be missing, and it can still be listed and cancelled. */
function listed({ id, state, data, attempts, mayHaveActed, error, held }: Job<Partial<Notice> | null>) {
  const { event, time, time_zone, remind_at } = data ?? {};
  const named = state === "done" ? "delivered" : state === "running" ? "delivering" : state;
  return {
    id,
    state: named,
    event,
    time,
    time_zone,
    remind_at,
    attempts,
    earlier_attempt_may_have_arrived: mayHaveActed,
    error,
    held,
  };
}

function rowOf(notice: ReturnType<typeof listed>): string[] {
  const { id, state, event = "?", time = "?", time_zone = "?", remind_at = "?", attempts, error } = notice;
  const remarks = [
    notice.held && `[held back: ${notice.held}]`,
    error && state !== "delivered" && `[attempt ${attempts}: ${error}]`,
    notice.earlier_attempt_may_have_arrived &&
      (state === "delivered" ? "[may have arrived twice]" : "[may have arrived]"),
  ];
  return [
    id,
    state,
    wallTime(remind_at),
    wallTime(time),
    time_zone,
    oneLine([event, ...remarks].filter(Boolean).join(" ")),
  ];
}
