import { LRUCache } from "lru-cache";
import type { Store } from "./store.js";

/** What a key and its bookkeeping take, so that many tiny values are bounded too. */
const OVERHEAD = 256;

export function createMemoryStore({ maxBytes = 32_000_000 }: { maxBytes?: number } = {}): Store {
  let texts: LRUCache<string, string> | undefined;
  return {
    get: async (key) => texts?.get(key),
    async set(key, text) {
      texts ??= new LRUCache({ maxSize: maxBytes, sizeCalculation: (value) => Buffer.byteLength(value) + OVERHEAD });
      texts.set(key, text);
    },
    delete: async (key) => void texts?.delete(key),
    async deleteAll(prefix) {
      for (const key of Array.from(texts?.keys() ?? [])) if (key.startsWith(prefix)) texts!.delete(key);
    },
  };
}
