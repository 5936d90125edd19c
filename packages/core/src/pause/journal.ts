import { type ErrorCode, SkillError, toSkillError } from "../errors.js";
import { sha256 } from "../hash.js";
import { canonicalJson, copyJson } from "../json.js";

interface Failure {
  code: ErrorCode;
  message: string;
  skill?: string;
  retryable: boolean;
  acted?: boolean;
}

type Outcome = { value: unknown } | { failure: Failure };

/** One piece of work as it is stored: how it ended, or else what had ended inside it. */
export interface SavedWork {
  label: string;
  digest: string;
  place?: string;
  outcome?: Outcome;
  inner?: SavedWork[];
  /** It is the question that paused the run, and the answer becomes its outcome. */
  awaited?: true;
  /** How many side effects began inside it. */
  acts?: number;
  /** Its number in the run's log. */
  n?: number;
}

export interface Work {
  parent: Work | undefined;
  label: string;
  identity: unknown;
  place?: string;
  outcome?: Outcome;
  inner?: Journal;
  awaited?: true;
  acts?: number;
  n?: number;
}

/** Hears of each piece of work that begins, acts or ends. */
export type OnWork = (work: Work) => void;

/**
 * What has ended so far inside a run, a call or an attempt: calls, attempts, model replies and approvals. A run that
 * paused or crashed goes on by starting again from the top, with its journal answering for all that has ended.
 */
export class Journal {
  readonly #works: Work[] = [];
  /** What the run did before it paused, and has not yet come to again. */
  readonly #earlier = new Map<string, SavedWork[]>();

  readonly #onWork: OnWork | undefined;
  /** The work that this is the inside of. */
  readonly #owner: Work | undefined;
  /** A side effect began inside it before the pause or the crash. */
  readonly actedEarlier: boolean;

  constructor(saved: readonly SavedWork[] = [], onWork?: OnWork, owner?: Work) {
    this.#onWork = onWork;
    this.#owner = owner;
    this.actedEarlier = Boolean(owner?.acts);
    for (const work of saved) {
      if (!this.#earlier.get(work.digest)?.push(work)) this.#earlier.set(work.digest, [work]);
    }
  }

  /**
   * Does the work, unless the run did it before it paused. `identity` must not change afterwards. `place` is no part
   * of the match, because work that runs side by side comes in another order when its answers are instant.
   */
  async once<T>(label: string, identity: unknown, act: (inner: Journal) => Promise<T>, place?: string): Promise<T> {
    const saved = this.#take(label, identity);
    const work = this.#begin(label, identity, saved, place);
    const { outcome } = work;
    if (outcome && "value" in outcome) return copyJson(outcome.value) as T;
    if (outcome) throw new SkillError(outcome.failure.code, outcome.failure.message, outcome.failure);
    try {
      const value = await act((work.inner = new Journal(saved?.inner, this.#onWork, work)));
      Object.assign(work, { outcome: { value: copyJson(value) }, inner: undefined });
      return value;
    } catch (thrown) {
      const { code, message, skill, retryable, acted } = toSkillError(thrown);
      const unfinished = code === "paused" || (code === "cancelled" && !acted);
      if (!unfinished) Object.assign(work, { outcome: { failure: { code, message, skill, retryable, acted } } });
      throw thrown;
    } finally {
      if (work.outcome) this.#onWork?.(work);
    }
  }

  /** Records that a side effect begins here, or with -1, that it turned out not to have. */
  countAct(change: 1 | -1): void {
    for (let work = this.#owner; work; work = work.parent) {
      work.acts = (work.acts ?? 0) + change;
      this.#onWork?.(work);
    }
  }

  /** Whether a side effect began inside this work before the pause. */
  actedIn(label: string, identity: unknown): boolean {
    return Boolean(this.#waiting(label, identity)?.[0]?.acts);
  }

  /** Records that the run has come to this point, and says whether it had come to it before it paused. */
  revisits(label: string): boolean {
    const saved = this.#take(label, null);
    this.#begin(label, null, saved);
    return saved !== undefined;
  }

  /** Whether `once` would answer from before the pause. */
  holds(label: string, identity: unknown): boolean {
    return this.#waiting(label, identity)?.[0]?.outcome !== undefined;
  }

  /** Whether work with this label ended or acted before the pause, in this place if one is given, and has not been matched since. */
  holdsAny(label: string, place?: string): boolean {
    return [...this.#earlier.values()]
      .flat()
      .some((work) => work.label === label && work.place === place && (work.outcome || work.acts));
  }

  /** Work in which a side effect began before the pause, and which has not been matched since. */
  unmatchedAct(): SavedWork | undefined {
    for (const works of this.#earlier.values()) for (const work of works) if (work.acts) return work;
    return undefined;
  }

  /** Whether a side effect has begun inside it, in this leg or an earlier one. */
  get acted(): boolean {
    return this.#works.some(({ acts }) => acts) || this.unmatchedAct() !== undefined;
  }

  /** Whether the run had begun this work when it paused. */
  knows(label: string, identity: unknown): boolean {
    return this.#waiting(label, identity) !== undefined;
  }

  /** Marks the latest work as the one that the run waits for. */
  awaitLatest(): void {
    this.#works.at(-1)!.awaited = true;
  }

  save(): SavedWork[] {
    const works = this.#works.map(({ label, identity, place, outcome, inner, awaited, acts }) => ({
      label,
      place,
      acts,
      digest: digestOf(label, identity),
      ...(outcome ? { outcome } : { inner: inner?.save(), awaited }),
    }));
    return [...works, ...[...this.#earlier.values()].flat()];
  }

  #begin(label: string, identity: unknown, saved: SavedWork | undefined, place?: string): Work {
    const work = {
      parent: this.#owner,
      label,
      identity,
      place,
      outcome: saved?.outcome,
      acts: saved?.acts,
      n: saved?.n,
    };
    this.#works.push(work);
    if (!saved) this.#onWork?.(work);
    return work;
  }

  #take(label: string, identity: unknown): SavedWork | undefined {
    const waiting = this.#waiting(label, identity);
    if (waiting?.length === 1) this.#earlier.delete(waiting[0]!.digest);
    return waiting?.shift();
  }

  #waiting(label: string, identity: unknown): SavedWork[] | undefined {
    return this.#earlier.size > 0 ? this.#earlier.get(digestOf(label, identity)) : undefined;
  }
}

/** A saved journal in which the question that paused the run has its answer. */
export function withAnswer(saved: readonly SavedWork[], value: boolean): SavedWork[] {
  return saved.map(({ awaited, inner, ...work }) =>
    awaited ? { ...work, outcome: { value } } : { ...work, inner: inner && withAnswer(inner, value) },
  );
}

export function digestOf(label: string, identity: unknown): string {
  return sha256(canonicalJson([label, identity]));
}
