import type { Store } from "@skills/core";
import { sha256 } from "@skills/core/internal";

/** A direction, at one byte a dimension. `scale` brings it to length 1. */
export interface Vector {
  values: Int8Array;
  scale: number;
}

export interface VectorCache {
  /** The stored vectors of these texts. */
  read(texts: readonly string[]): Promise<Map<string, Vector>>;
  write(vectors: ReadonlyMap<string, Vector>): Promise<void>;
}

/** Raise it when what is stored changes form. Older entries are then embedded again. */
const FORMAT = "v1";
/** The oldest go first, so that edited skills do not pile up. With 16 shards that is about 32,000 texts a model. */
const MOST_IN_A_SHARD = 2000;

/** Vectors by text, for one model. They are kept in 16 shards, as reading thousands of entries would slow each start. */
export function createVectorCache(store: Store, model: string, size: number): VectorCache {
  const prefix = `${FORMAT}-vectors-${hashOf(`${size} ${model}`)}-`;

  async function eachShard(
    texts: Iterable<string>,
    visit: (stored: Record<string, unknown>, hashes: Map<string, string>, key: string) => unknown,
  ): Promise<void> {
    const shards = new Map<string, Map<string, string>>();
    for (const text of texts) {
      const hash = hashOf(text);
      const key = prefix + hash[0];
      (shards.get(key) ?? shards.set(key, new Map()).get(key)!).set(hash, text);
    }
    await Promise.all([...shards].map(async ([key, hashes]) => visit(parse(await store.get(key)), hashes, key)));
  }

  return {
    async read(texts) {
      const vectors = new Map<string, Vector>();
      await eachShard(texts, (stored, hashes) => {
        for (const [hash, text] of hashes) {
          const bytes = Buffer.from(String(stored[hash] ?? ""), "base64");
          if (bytes.length === size) vectors.set(text, withScale(new Int8Array(bytes)));
        }
      });
      return vectors;
    },
    write: (vectors) =>
      eachShard(vectors.keys(), (stored, hashes, key) => {
        for (const [hash, text] of hashes)
          stored[hash] = Buffer.from(vectors.get(text)!.values.buffer).toString("base64");
        return store.set(key, JSON.stringify(Object.fromEntries(Object.entries(stored).slice(-MOST_IN_A_SHARD))));
      }),
  };
}

export function toVector(numbers: ArrayLike<number>): Vector {
  let largest = 0;
  for (let at = 0; at < numbers.length; at++) largest = Math.max(largest, Math.abs(numbers[at]!));
  const values = new Int8Array(numbers.length);
  for (let at = 0; at < numbers.length; at++) values[at] = Math.round((127 * numbers[at]!) / largest);
  return withScale(values);
}

export function cosine(a: Vector, b: Vector): number {
  return dot(a.values, b.values) * a.scale * b.scale;
}

function withScale(values: Int8Array): Vector {
  return { values, scale: 1 / Math.sqrt(dot(values, values) || 1) };
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum = (sum + a[at]! * b[at]!) | 0;
  return sum;
}

/** A damaged shard is as good as none. */
function parse(text = "{}"): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

function hashOf(text: string): string {
  return sha256(text).slice(0, 24);
}
