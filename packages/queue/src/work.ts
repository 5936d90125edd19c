import { setTimeout as sleep } from "node:timers/promises";
import { attend, POLL, type Shift } from "./attend.js";
import { storageError } from "./errors.js";
import { type Place, placeOf } from "./files.js";
import { BEAT, beat, leave, newWorkerName } from "./presence.js";
import { countsOf, withoutRepeats } from "./rules.js";
import { dueMarks } from "./timeline.js";
import type { Handler, WorkOptions } from "./types.js";

export async function work(home: string, handlers: Record<string, Handler>, options: WorkOptions): Promise<void> {
  const places = Object.keys(handlers).map((kind) => placeOf(home, kind));
  await Promise.all(places.map((place) => workOn(place, handlers[place.kind]!, options)));
}

async function workOn(place: Place, handler: Handler, options: WorkOptions): Promise<void> {
  const { signal, once, hold, onJob = () => {} } = options;
  const { concurrency, ...retries } = countsOf(options);
  const tell = withoutRepeats(options.onProblem);
  const report = (error: unknown): void => tell(storageError(place.home, error).message);
  const worker = await newWorkerName();
  const patient = (): boolean => !once && !signal?.aborted;
  const shift: Shift = { place, worker, handler, ...retries, hold, held: new Set(), patient, onJob, report };
  let reviewed = Date.now();
  const inHand = new Map<string, Promise<unknown>>();
  let freed = (): void => {};

  async function round(): Promise<void> {
    // Nothing is taken unless others can see that this worker lives.
    await beat(place, worker);
    if (Date.now() - reviewed >= retries.retryDelay) {
      shift.held.clear();
      reviewed = Date.now();
    }
    for await (const mark of dueMarks(place)) {
      if (shift.held.has(mark.file)) continue;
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
