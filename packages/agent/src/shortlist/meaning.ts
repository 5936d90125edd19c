import type { Store } from "@skills/core";
import type { Embedder } from "@skills/model";
import { breadthOf } from "./breadth.js";
import type { Fields } from "./fields.js";
import { isForeign, isMultilingual, PROBES } from "./languages.js";
import type { Query } from "./request.js";
import { spaced } from "./terms.js";
import { splitUrls } from "../urls.js";
import { cosine } from "./vector-cache.js";
import { createVectors, embed, type Job, type Vectors } from "./vectors.js";

export interface Closeness {
  /** The cosine between one query and each skill. */
  similarities: Float64Array;
  /** Of each skill; the same for every query. */
  breadth: Float64Array;
  /** False when the query is in a script that the model cannot read, which makes its vector little but noise. */
  understood: boolean;
}

export interface Meaning {
  /** Undefined, after a warning, when the embedder fails or is too slow. It throws only when the caller cancels. */
  compare(queries: Query[], job: Job): Promise<Closeness[] | undefined>;
  prepare(job: Job): Promise<void>;
}

/** About 300 tokens of English or 400 of Chinese. Small models take 512, and some servers refuse more. */
const MOST_BYTES = 1200;
/** After a wait that brought nothing, the next requests do not wait again. */
const REST_MS = 30_000;

export function createMeaning(
  catalogue: readonly Fields[],
  embedder: Embedder,
  store: Store | undefined,
  timeoutMs: number,
): Meaning {
  const texts = catalogue.map(textOf);
  // A server may put another model behind the same name, which mostly shows in the length of its vectors.
  const bySize = new Map<number, Vectors>();
  const vectorsOf = (size: number): Vectors =>
    bySize.get(size) ?? bySize.set(size, createVectors(embedder, store, size)).get(size)!;
  const breadths = new Map<Vectors, Float64Array>();
  let rest: { until: number; reason: string } | undefined;
  // Counted for all requests together, as one may wait while another embeds the skills.
  let batches = 0;
  const onProgress = (): void => void batches++;

  async function closenessOf(queries: Query[], job: Job): Promise<Closeness[]> {
    const asked = await embed(
      embedder,
      queries.map(({ text }) => bothEnds(text)),
      job.signal,
    );
    const vectors = vectorsOf(asked[0]!.values.length);
    const skills = await vectors(texts, job);
    const breadth = breadths.get(vectors) ?? breadths.set(vectors, breadthOf(skills)).get(vectors)!;
    const foreign = queries.map(({ terms }) => isForeign(terms));
    const multilingual = foreign.includes(true) && isMultilingual(await vectors(PROBES, job));
    return asked.map((query, at) => ({
      similarities: new Float64Array(skills.map((skill) => cosine(query, skill))),
      breadth,
      understood: multilingual || !foreign[at],
    }));
  }

  async function compare(queries: Query[], { signal, warn }: Job): Promise<Closeness[] | undefined> {
    const fallBack = (reason: string): undefined =>
      void warn(`Skills were ranked by words alone, as the embedder ${embedder.name} ${reason}`);
    const tooSlow = `took over ${timeoutMs} ms.`;
    if (rest && Date.now() < rest.until) return fallBack(`${rest.reason} It will be tried again shortly.`);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    const batchesBefore = batches;
    try {
      const either = AbortSignal.any([deadline.signal, signal ?? []].flat());
      return await closenessOf(queries, { signal: either, warn, onProgress });
    } catch (error) {
      signal?.throwIfAborted();
      const timedOut = deadline.signal.aborted;
      const reason = timedOut ? tooSlow : `failed: ${Object(error).message ?? error}`;
      if (batches > batchesBefore) return fallBack(`${reason} The next request goes on embedding the skills.`);
      // An outage costs each request a round of retries. A refusal is quick, and may be of this request alone.
      if (timedOut || Object(error).retryable) rest = { until: Date.now() + REST_MS, reason };
      return fallBack(reason);
    } finally {
      clearTimeout(timer);
    }
  }

  async function prepare(job: Job): Promise<void> {
    const [sample] = await embed(embedder, PROBES.slice(0, 1), job.signal);
    await vectorsOf(sample!.values.length)(texts, { ...job, onProgress });
    rest = undefined;
  }
  return { compare, prepare };
}

function textOf({ name, description, tags, examples, parameters }: Fields): string {
  const head = `${spaced(name).replace(/[.-]/g, " ").toLowerCase()}: ${start(description, MOST_BYTES / 2)}`;
  const lines = [head, tags, splitUrls(examples).text, spaced(parameters.slice(0, MOST_BYTES))];
  return start(lines.filter(Boolean).join("\n"), MOST_BYTES);
}

function bothEnds(text: string): string {
  if (Buffer.byteLength(text) <= MOST_BYTES) return text;
  const end = Buffer.from(text)
    .subarray(-MOST_BYTES / 2)
    .toString()
    .replace(/^\uFFFD+/, "");
  return `${start(text, MOST_BYTES / 2 - 1)}\n${end}`;
}

function start(text: string, bytes: number): string {
  return Buffer.byteLength(text) <= bytes
    ? text
    : Buffer.from(text)
        .toString("utf8", 0, bytes)
        .replace(/\uFFFD$/, "");
}
