import { mkdir, readFile, rm, utimes } from "node:fs/promises";
import { join } from "node:path";
import { deleteFiles, explainFull, PRIVATE_FOLDER, replaceFile, trimFolder, unlessMissing } from "./files.js";
import type { Store } from "./store.js";

/** A store in a folder of its own, which several processes may share. */
export function createFileStore(folder: string, { maxBytes = 256_000_000 }: { maxBytes?: number } = {}): Store {
  const fileOf = (key: string): string => join(folder, `${encodeURIComponent(key)}.json`);
  return {
    async get(key) {
      const now = new Date();
      // The time only orders eviction, so a folder that may not be written to is still read.
      await utimes(fileOf(key), now, now).catch(() => {});
      return readFile(fileOf(key), "utf8").catch(unlessMissing);
    },
    async set(key, text) {
      await mkdir(folder, PRIVATE_FOLDER).catch(explainFull);
      await replaceFile(fileOf(key), text).catch(explainFull);
      trimFolder(folder, maxBytes, Buffer.byteLength(text));
    },
    delete: (key) => rm(fileOf(key), { force: true }),
    deleteAll: (prefix) => deleteFiles(folder, prefix),
  };
}
