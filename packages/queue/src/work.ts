import { setTimeout as sleep } from "node:timers/promises";
import { SkillError } from "@skills/core";
import { attend, POLL, type Shift } from "./attend.js";
import { storageError } from "./errors.js";
import { type Place, placeOf } from "./files.js";
import { BEAT, beat, leave, newWorkerName } from "./presence.js";
import { dueMarks } from "./timeline.js";
import type { Handler, WorkOptions } from "./types.js";

/** A fault that lasts is met on every round, and reported again only after this long. */
const QUIET = 600_000;

export async function work(home: string, handlers: Record<string, Handler>, options: WorkOptions): Promise<void> {
  const least = { concurrency: 1, attempts: 1, retryDelay: 0 };
  for (const [name, minimum] of Object.entries(least)) {
    const value = options[name as keyof typeof least] ?? minimum;
    if (Number.isInteger(value) && value >= minimum) continue;
    throw new SkillError("invalid_options", `${name} is ${value}, but must be a whole number, ${minimum} or more.`);
  }
  const places = Object.keys(handlers).map((kind) => placeOf(home, kind));
  await Promise.all(places.map((place) => workOn(place, handlers[place.kind]!, options)));
}

async function workOn(place: Place, handler: Handler, options: WorkOptions): Promise<void> {
  const { signal, once, concurrency = 4, attempts = 8, retryDelay = 5000, onJob = () => {} } = options;
  const report = reporter(place, options);
  const worker = await newWorkerName();
  const patient = (): boolean => !once && !signal?.aborted;
  const shift: Shift = { place, worker, handler, attempts, retryDelay, patient, onJob, report };
  const inHand = new Map<string, Promise<unknown>>();
  let freed = (): void => {};

  async function round(): Promise<void> {
    // Nothing is taken unless others can see that this worker lives.
    await beat(place, worker);
    for await (const mark of dueMarks(place)) {
      // A mark that is left over must not hide the same job's current one.
      if (once) await inHand.get(mark.id);
      if (inHand.has(mark.id)) continue;
      if (inHand.size >= concurrency) await new Promise<void>((resolve) => (freed = resolve));
      if (signal?.aborted) return;
      const attending = attend(shift, mark).catch(report);
      inHand.set(
        mark.id,
        attending.finally(() => (inHand.delete(mark.id), freed())),
      );
    }
  }

  // A round waits while every slot is busy, so it cannot be the only one to beat.
  let beating: Promise<void> | undefined;
  const heart = setInterval(() => (beating = beat(place, worker).catch(report)), BEAT);
  do {
    await round().catch(report);
    if (patient()) await sleep(POLL, undefined, { signal }).catch(() => {});
  } while (patient());
  await Promise.all(inHand.values());
  clearInterval(heart);
  await beating;
  await leave(place, worker).catch(report);
}

function reporter({ home }: Place, { onProblem }: WorkOptions): (error: unknown) => void {
  const reported = new Set<string>();
  let since = Date.now();
  return (error) => {
    const { message } = storageError(home, error);
    if (Date.now() - since > QUIET) {
      reported.clear();
      since = Date.now();
    }
    if (!reported.has(message)) onProblem?.(message);
    reported.add(message);
  };
}
