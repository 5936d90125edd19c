import type { JsonSchema, Store } from "@skills/core";
import type { Embedder } from "@skills/model";

/** All that ranking reads of a skill. */
export interface Findable {
  name: string;
  description: string;
  inputs?: JsonSchema;
  output?: JsonSchema;
  tags?: readonly string[];
  examples?: readonly string[];
}

export type Field = "name" | "description" | "tags" | "examples" | "parameters";

export interface Why {
  /** The request's words that each field of the skill holds. */
  terms: Partial<Record<Field, string[]>>;
  /** The part of a many-part request that it serves best. Absent when that is the whole request. */
  part?: string;
  /** The cosine between the skill and that part or the request. Absent when the ranking used words alone. */
  similarity?: number;
  /** The listed skill whose required input its output can supply. */
  supplies?: { skill: string; input: string };
}

export interface Match<T> {
  skill: T;
  /** Comparable only within one ranking. A skill that is listed as a supplier may score 0. */
  score: number;
  /** The share of the request's terms that the skill's text holds, from 0 to 1. */
  coverage: number;
  /** Worked out when it is read. */
  readonly why: Why;
}

export interface ShortlistOptions {
  /** Blends meaning into the ranking. Without one, only words count. */
  embedder?: Embedder;
  /** Keeps the skills' vectors for later shortlists and processes. Requests are never stored. */
  store?: Store;
  /** How long a request waits for vectors before it is ranked by words alone. Default: 10,000. */
  embedTimeoutMs?: number;
  /** Told when the embedder or the store fails. Neither fails a ranking. */
  onWarning?: (message: string) => void;
}

export interface RankOptions<T> {
  signal?: AbortSignal;
  /** Only the skills that pass are listed, suppliers included. */
  where?: (skill: T) => boolean;
  /** Takes the place of the shortlist's own for this request. */
  onWarning?: (message: string) => void;
}

export interface Shortlist<T> {
  /** The skills that suit the request, best first, then those that can supply their inputs. The default limit is 10. */
  find(request: string, limit?: number, options?: RankOptions<T>): Promise<T[]>;
  rank(request: string, limit?: number, options?: RankOptions<T>): Promise<Match<T>[]>;
  /** Embeds the skills now, with no time limit, so that no request waits for that. It throws if the embedder fails. */
  prepare(options?: { signal?: AbortSignal }): Promise<void>;
}
