import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { SkillError } from "@skills/core";
import { storageError } from "./errors.js";
import { digest, namesIn, type Place, placeOf } from "./files.js";
import { hasWorker } from "./presence.js";
import { ownerOf, readLatest, writeRevision } from "./revisions.js";
import type { AddOptions, Job, JobList, Queue } from "./types.js";

const ID_LENGTH = 16;
const ID = new RegExp(`^[0-9a-f]{${ID_LENGTH}}$`);
const MAX_DATA_BYTES = 1_000_000;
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
  const { key = randomUUID(), dueAt = Date.now() } = options;
  if (!Number.isSafeInteger(dueAt)) throw refusal(`dueAt is ${dueAt}, but must be whole milliseconds since 1970.`);
  const owner = ownerOf(caller);
  const id = digest(owner + key, ID_LENGTH);
  const fields = { id, kind: place.kind, caller, data: asJson(data), dueAt };
  const job: Job = { ...fields, state: "waiting", attempts: 0, mayHaveActed: false };
  for (;;) {
    const stored = await readLatest(place, { owner, id });
    if (stored) return stored.job;
    if (await writeRevision(place, { revision: 0, job })) return job;
  }
}

function asJson(data: unknown): unknown {
  let text: string;
  try {
    text = JSON.stringify(data ?? null);
    if (Buffer.byteLength(text) <= MAX_DATA_BYTES) return JSON.parse(text);
  } catch {
    throw refusal("A job's data must be JSON: no cycle, function or BigInt.");
  }
  throw refusal(
    `A job's data is over the limit of ${MAX_DATA_BYTES / 1e6} MB. Store it elsewhere, and add a reference.`,
  );
}

function refusal(message: string): SkillError {
  return new SkillError("invalid_input", message, { acted: false });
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
  return { jobs: jobs.sort((a, b) => a.dueAt - b.dueAt || (a.id < b.id ? -1 : 1)), unreadable };
}

async function cancel(place: Place, owner: string, id: string): Promise<Job> {
  for (;;) {
    const stored = ID.test(id) && (await readLatest(place, { owner, id }));
    if (!stored)
      throw new SkillError("not_found", `You have no ${place.kind} with the id "${id}". List yours to find it.`);
    const { state } = stored.job;
    if (state === "cancelled") return stored.job;
    if (state !== "waiting") {
      throw new SkillError("too_late", `The ${place.kind} ${id} cannot be cancelled: its state is already ${state}.`);
    }
    const job: Job = { ...stored.job, state: "cancelled" };
    if (await writeRevision(place, { revision: stored.revision + 1, job })) return job;
  }
}
