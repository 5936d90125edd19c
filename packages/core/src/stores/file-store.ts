import { mkdir, readFile, rename, rm, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deleteFiles, PRIVATE_FILE, PRIVATE_FOLDER, trimFolder, unlessMissing } from "./files.js";
import type { Store } from "./store.js";

/** A store in a folder of its own, which several processes may share. */
export function createFileStore(folder: string, { maxBytes = 256_000_000 }: { maxBytes?: number } = {}): Store {
  const fileOf = (key: string): string => join(folder, `${encodeURIComponent(key)}.json`);
  return {
    async get(key) {
      const now = new Date();
      await utimes(fileOf(key), now, now).catch(unlessMissing);
      return readFile(fileOf(key), "utf8").catch(unlessMissing);
    },
    async set(key, text) {
      await mkdir(folder, PRIVATE_FOLDER);
      // Renamed into place, so that a reader never sees half a value.
      const draft = `${fileOf(key)}.${crypto.randomUUID()}`;
      await writeFile(draft, text, PRIVATE_FILE);
      await rename(draft, fileOf(key));
      trimFolder(folder, maxBytes, Buffer.byteLength(text));
    },
    delete: (key) => rm(fileOf(key), { force: true }),
    deleteAll: (prefix) => deleteFiles(folder, prefix),
  };
}
