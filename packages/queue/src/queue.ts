import { join } from "node:path";
import { SkillError } from "@skills/core";
import { storageError } from "./errors.js";
import { namesIn, type Place, placeOf } from "./files.js";
import { hasWorker } from "./presence.js";
import { readLatest, writeRevision } from "./revisions.js";
import { afterCancel, byDueTime, ID, newJob, ownerOf } from "./rules.js";
import type { AddOptions, Job, JobList, Queue } from "./types.js";

const READS_AT_ONCE = 32;

export function queueOf(home: string, caller: string | undefined): Queue {
  async function within<Result>(kind: string, act: (place: Place) => Promise<unknown>): Promise<Result> {
    return (await act(placeOf(home, kind)).catch((error) => Promise.reject(storageError(home, error)))) as Result;
  }
  return {
    add: (kind, data, options = {}) => within(kind, (place) => add(place, caller, data, options)),
    list: (kind) => within(kind, (place) => list(place, ownerOf(caller))),
    cancel: (kind, id) => within(kind, (place) => cancel(place, ownerOf(caller), id)),
    hasWorker: (kind) => within(kind, hasWorker),
  };
}

async function add(place: Place, caller: string | undefined, data: unknown, options: AddOptions): Promise<Job> {
  const job = newJob(place.kind, caller, data, options);
  for (;;) {
    const stored = await readLatest(place, { owner: ownerOf(caller), id: job.id });
    if (stored) return stored.job;
    if (await writeRevision(place, { revision: 0, job })) return job;
  }
}

async function list(place: Place, owner: string): Promise<JobList> {
  const ids = (await namesIn(join(place.folder, "jobs", owner), ID)).values();
  const { jobs, unreadable }: JobList = { jobs: [], unreadable: [] };
  async function read(): Promise<void> {
    for (const id of ids) {
      const stored = await readLatest(place, { owner, id }).catch((error) => {
        if (!(error instanceof SkillError)) throw error;
        unreadable.push(error.message);
      });
      if (stored) jobs.push(stored.job);
    }
  }
  await Promise.all(Array.from({ length: READS_AT_ONCE }, read));
  return { jobs: jobs.sort(byDueTime), unreadable };
}

async function cancel(place: Place, owner: string, id: string): Promise<Job> {
  for (;;) {
    const stored = ID.test(id) ? await readLatest(place, { owner, id }) : undefined;
    const job = afterCancel(place.kind, id, stored?.job);
    if (job === stored!.job || (await writeRevision(place, { revision: stored!.revision + 1, job }))) return job;
  }
}
