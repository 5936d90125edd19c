// A worker shows that it lives by touching an empty file, workers/MACHINE.PID.RANDOM, which needs no free space.
import { randomBytes } from "node:crypto";
import { readlink, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { ignoring } from "./errors.js";
import { makeFolder, namesIn, type Place } from "./files.js";
import { digest } from "./rules.js";

export const BEAT = 5000;
/** A worker that has been silent for this long counts as dead, even if its process id is in use. */
const SILENCE = 60_000;
const NAME = /^[0-9a-f]+\.\d+\.[0-9a-f]+$/;

const fileOf = ({ folder }: Place, worker: string): string => join(folder, "workers", worker);

/** Process ids mean the same wherever this is the same. Containers can share a host name, but not this link. */
async function machine(): Promise<string> {
  return digest(hostname() + (await readlink("/proc/self/ns/pid").catch(() => "")), 12);
}

export async function newWorkerName(): Promise<string> {
  return `${await machine()}.${process.pid}.${randomBytes(4).toString("hex")}`;
}

export async function beat(place: Place, worker: string): Promise<void> {
  const [file, now] = [fileOf(place, worker), new Date()];
  await utimes(file, now, now).catch(async () => {
    await makeFolder(place, join(place.folder, "workers"));
    await writeFile(file, "");
    await utimes(file, now, now);
  });
}

export function leave(place: Place, worker: string): Promise<void> {
  return rm(fileOf(place, worker), { force: true });
}

export async function isAlive(place: Place, worker: string): Promise<boolean> {
  const seen = await stat(fileOf(place, worker)).catch(ignoring("ENOENT"));
  if (!seen || Date.now() - seen.mtimeMs > SILENCE) return false;
  const [where, pid] = worker.split(".");
  try {
    return where !== (await machine()) || process.kill(Number(pid), 0);
  } catch (error) {
    return Object(error).code !== "ESRCH";
  }
}

/** It also clears away the dead. One that was only asleep comes back with its next beat. */
export async function hasWorker(place: Place): Promise<boolean> {
  let found = false;
  for (const worker of await namesIn(join(place.folder, "workers"), NAME)) {
    if (await isAlive(place, worker)) found = true;
    else await leave(place, worker);
  }
  return found;
}
