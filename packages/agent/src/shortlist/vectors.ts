import type { Store } from "@skills/core";
import type { Embedder } from "@skills/model";
import { createVectorCache, toVector, type Vector } from "./vector-cache.js";

export interface Job {
  signal?: AbortSignal;
  warn(message: string): void;
  /** Called after each batch that the embedder finishes. */
  onProgress?(): void;
}

/** Gives the vectors of texts that are worth keeping. */
export type Vectors = (texts: readonly string[], job: Job) => Promise<Vector[]>;

/** Small enough that little is lost when time runs out in the middle of a batch. */
const BATCH = 32;

/** Each text is embedded once: it is looked for in memory, then in the store. Work that is cut short is kept. */
export function createVectors(embedder: Embedder, store: Store | undefined, size: number): Vectors {
  const cache = store && createVectorCache(store, embedder.name, size);
  const known = new Map<string, Vector>();
  const lacking = (texts: readonly string[]): string[] => [...new Set(texts.filter((text) => !known.has(text)))];
  let queue: Promise<unknown> = Promise.resolve();

  async function fill(texts: readonly string[], { signal, warn, onProgress }: Job): Promise<void> {
    signal?.throwIfAborted();
    const storeFailed = (error: Error): void => warn(`The store of skill vectors failed: ${error.message}`);
    const stored = await unlessAborted(cache?.read(lacking(texts)).catch(storeFailed), signal);
    for (const [text, vector] of stored ?? []) known.set(text, vector);
    const [missing, fresh] = [lacking(texts), new Map<string, Vector>()];
    try {
      for (let at = 0; at < missing.length; at += BATCH) {
        const batch = missing.slice(at, at + BATCH);
        for (const [place, vector] of (await embed(embedder, batch, signal, size)).entries()) {
          known.set(batch[place]!, vector);
          fresh.set(batch[place]!, vector);
        }
        onProgress?.();
      }
    } finally {
      await unlessAborted(cache?.write(fresh).catch(storeFailed), signal);
    }
  }

  return async (texts, job) => {
    if (texts.some((text) => !known.has(text))) {
      // One job at a time, so that requests which arrive together do not each embed the catalogue.
      const filling = queue.then(() => fill(texts, job));
      queue = filling.catch(() => {});
      await unlessAborted(filling, job.signal);
    }
    return texts.map((text) => known.get(text)!);
  };
}

/** One call, with its reply checked. It ends with the signal even if the embedder ignores that. */
export async function embed(
  embedder: Embedder,
  texts: string[],
  signal?: AbortSignal,
  size?: number,
): Promise<Vector[]> {
  signal?.throwIfAborted();
  // Servers refuse half of a surrogate pair, which cutting a text can leave.
  const wellFormed = texts.map((text) => Buffer.from(text).toString());
  const vectors = await unlessAborted(embedder.embed(wellFormed, { signal }), signal);
  const length = size ?? vectors?.[0]?.length;
  const isSound = (vector: ArrayLike<number>): boolean =>
    vector?.length === length && Array.prototype.every.call(vector, Number.isFinite);
  if (!length || vectors?.length !== texts.length || !vectors.every(isSound)) {
    throw new Error("It must give one list of numbers for each text, all of one length.");
  }
  return vectors.map(toVector);
}

function unlessAborted<T>(work: T | Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal?.reason);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", stop));
  });
}
