import { mkdir, readdir, readFile, rename, rm, stat, unlink } from "node:fs/promises";
import { join } from "node:path";
import { SkillError } from "../errors.js";
import { deleteFiles, DRAFT, explainFull, PRIVATE_FOLDER, replaceFile, unlessMissing } from "./files.js";

/** Storage for paused runs. Unlike a `Store`, it forgets nothing before its time. */
export interface ApprovalStore {
  /** Keeps the text for at least `ms`, or throws. */
  put(key: string, text: string, ms: number): Promise<void>;
  get(key: string): Promise<string | undefined>;
  /**
   * Removes it. Of all who try, in any process, exactly one gets `true`. If that one named itself, it gets `true`
   * again until the text would have expired, so that a crash just after the take loses nothing.
   */
  take(key: string, claimant?: string): Promise<boolean>;
  /** As a `Store`'s. */
  deleteAll?(prefix: string): Promise<void>;
}

/** Paused runs that last as long as the process. */
export function createMemoryApprovals({ maxBytes = 256_000_000 }: { maxBytes?: number } = {}): ApprovalStore {
  const runs = new Map<string, { text: string; expiry: number }>();
  return {
    async put(key, text, ms) {
      const now = Date.now();
      let size = text.length;
      for (const [other, run] of runs) {
        if (run.expiry < now) runs.delete(other);
        else size += run.text.length;
      }
      if (size > maxBytes) {
        const fix = "Answer some, or pass createFileApprovals(folder) as stores.approvals.";
        throw new SkillError("store_full", `Paused runs fill their ${maxBytes} bytes of memory. ${fix}`);
      }
      runs.set(key, { text, expiry: now + ms });
    },
    get: async (key) => runs.get(key)?.text,
    async deleteAll(prefix) {
      for (const key of runs.keys()) if (key.startsWith(prefix)) runs.delete(key);
    },
    async take(key, claimant) {
      const run = runs.get(key);
      if (run && claimant) runs.set(`${key} ${claimant}`, { ...run, text: "" });
      return runs.delete(key) || (claimant !== undefined && runs.has(`${key} ${claimant}`));
    },
  };
}

const SWEEP_EVERY = 60_000;

/** Paused runs in a folder of their own, which several processes may share. A file's time is its expiry. */
export function createFileApprovals(folder: string): ApprovalStore {
  const fileOf = (key: string): string => join(folder, `${encodeURIComponent(key)}.run`);
  let swept = 0;

  async function sweep(): Promise<void> {
    swept = Date.now();
    for (const name of await readdir(folder)) {
      if (!name.endsWith(".run") && !name.endsWith(DRAFT)) continue;
      const stats = await stat(join(folder, name)).catch(unlessMissing);
      // The margin spares a draft that another process is still writing.
      if (stats && stats.mtimeMs < swept - SWEEP_EVERY) await rm(join(folder, name), { force: true });
    }
  }
  return {
    async put(key, text, ms) {
      await mkdir(folder, PRIVATE_FOLDER).catch(explainFull);
      if (Date.now() - swept > SWEEP_EVERY) await sweep();
      await replaceFile(fileOf(key), text, new Date(Date.now() + ms)).catch(explainFull);
    },
    get: (key) => readFile(fileOf(key), "utf8").catch(unlessMissing),
    deleteAll: (prefix) => deleteFiles(folder, prefix),
    async take(key, claimant) {
      if (!claimant) return (await unlink(fileOf(key)).then(() => true, unlessMissing)) ?? false;
      const claimed = fileOf(`${key} ${claimant}`);
      await rename(fileOf(key), claimed).catch(unlessMissing);
      return (await stat(claimed).catch(unlessMissing)) !== undefined;
    },
  };
}
