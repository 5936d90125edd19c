import type { CallResult, Degradation } from "../context.js";
import { SkillError } from "../errors.js";
import { pausing } from "../pause/pausing.js";
import type { Journal } from "../pause/journal.js";
import { hide, redact } from "../redact.js";
import type { Listing } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import type { Undeclared } from "../schema/conform.js";
import type { Skill } from "../skill.js";
import { entriesOf, type MemoChain, type MemoEntry, toMemoEntry, valueOf } from "./memo.js";
import { Scope, within } from "./scope.js";
import type { Pool } from "./slots.js";
import type { Task } from "./task.js";

/** One call of a skill, through all its attempts. */
export interface Call {
  /** Its name in the memo and the trace. */
  id: string;
  entry: Entry;
  /** Where it was made. */
  from: Frame;
  /** Its number in the trace. */
  step: number;
  /** How many calls with the same side effect came before it in the run. */
  occurrence: number;
  memo: MemoChain | undefined;
  tokens: number;
  /** It, or a call inside it, may have had a side effect. */
  acted: boolean;
  /** It, or a call inside it, met a permission error or a disabled skill, so nothing cached may stand in. */
  denied: boolean;
  /** A model wrote some of its output, perhaps. */
  usedModel: boolean;
  watcher?: Watcher;
  /** What has ended inside it. Only a run that could pause keeps one. */
  journal?: Journal;
  /** It, or a call inside it, waits for an approval, so it has not ended, whatever its executor does next. */
  paused?: boolean;
  /** It ended before the run paused, and did not run again. */
  replayed?: boolean;
  /** Its code runs in a process of its own. */
  isolated?: boolean;
}

/** Sees the calls that a planner makes, but not the calls inside them. */
export interface Watcher {
  /** Why this call needs an approval even if it has no side effects. */
  objection(listing: Listing, input: unknown): string | undefined;
  done(call: {
    listing: Listing;
    input: unknown;
    output: unknown;
    usedModel: boolean;
    /** The skill may have read something besides its input: the network, files, or a host's tool. */
    readsOutside: boolean;
  }): void;
}

export interface CallOptions {
  id: string;
  /** Wired values lose the fields that the skill does not list, so that a new output field breaks no workflow. */
  undeclared?: Undeclared;
  denied?: boolean;
  watcher?: Watcher;
}

export type CallSkill = (from: Frame, entry: Entry, input: unknown, options: CallOptions) => Promise<CallResult>;

/** A place from which skills are called: the top of a task, or one attempt. It owns all that starts in it. */
export class Frame {
  readonly task: Task;
  /** The call that this is an attempt at. */
  readonly owner: Call | undefined;
  readonly scope: Scope;
  readonly pool: Pool;
  readonly degraded: Degradation[];
  readonly journal: Journal | undefined;
  memo: MemoChain | undefined;
  readonly #callSkill: CallSkill;
  readonly #running = new Set<Promise<unknown>>();
  readonly #cleanups: (() => unknown)[] = [];
  readonly #forks: Frame[] = [];
  #closed = false;

  constructor(task: Task, callSkill: CallSkill, pool: Pool, journal?: Journal, owner?: Call, forked?: Frame) {
    this.task = task;
    this.#callSkill = callSkill;
    this.pool = pool;
    this.journal = journal;
    this.owner = owner;
    this.scope = new Scope(task.clock, (forked ?? owner?.from)?.scope);
    this.memo = forked ? undefined : owner?.memo;
    this.degraded = forked?.degraded ?? [];
  }

  /** Nothing new starts in a frame that is winding down for a pause. */
  get paused(): boolean {
    return this.owner ? this.owner.paused === true : this.task.question !== undefined;
  }

  /** A frame in the same attempt with a memo of its own, for a sub-agent. */
  fork(): Frame {
    const fork = new Frame(this.task, this.#callSkill, this.pool, this.journal, this.owner, this);
    this.#forks.push(fork);
    return fork;
  }

  /** The frame for one attempt at a call that was made here. */
  open(call: Call, pool: Pool, journal: Journal | undefined): Frame {
    return new Frame(this.task, this.#callSkill, pool, journal, call);
  }

  async call(entry: Entry, input: unknown, options: CallOptions): Promise<CallResult> {
    this.scope.throwIfEnded();
    if (this.paused) throw pausing();
    const calling = (): Promise<CallResult> => this.#callSkill(this, entry, input, options);
    const running = this.task.spans?.call(entry.skill, options.id, calling) ?? calling();
    this.#running.add(running);
    try {
      const result = await running;
      this.degraded.push(...result.degraded);
      return result;
    } finally {
      this.#running.delete(running);
    }
  }

  async remember(id: string, skill: Skill, output: unknown): Promise<MemoEntry> {
    const entry = await toMemoEntry(this, skill, output);
    this.memo = { id, entry, earlier: this.memo };
    const { ref, bytes } = entry;
    if (ref) this.task.emit(() => ({ type: "artifact", step: this.owner?.step, id, ref, bytes }));
    return entry;
  }

  async recall(wanted: string): Promise<unknown> {
    for (const [id, entry] of entriesOf(this.memo)) if (id === wanted) return valueOf(this.task, entry);
    throw new SkillError("not_found", `The memo has no step named "${wanted}".`);
  }

  /** Records that a model is asked again, which costs a step. */
  repair(reason: string): void {
    if (!this.journal?.revisits("repair")) this.task.budget.spendStep();
    this.task.emit(() => ({ type: "repair", step: this.owner?.step, reason: redact(reason) }));
  }

  /** Marks the result as lesser. */
  degrade(fallback: string, why: string): void {
    if (this.scope.ended) return;
    const reason = redact(hide(why, this.task.services.secrets));
    this.degraded.push({ skill: this.owner?.entry.skill.name ?? "agent", fallback, reason });
    this.task.emit(() => ({ type: "fallback", step: this.owner?.step, fallback, reason }));
  }

  defer(cleanup: () => unknown): void {
    // An executor that outlived its timeout may still open something, and nobody else would close it.
    if (this.#closed) void this.#clean(cleanup);
    else this.#cleanups.push(cleanup);
  }

  /** Cancels what is still running, waits for it to wind up, and runs the cleanups. Never throws. */
  async close(): Promise<void> {
    // What is in flight at a pause may finish, or it would have to run again.
    if (this.paused) await Promise.allSettled([this, ...this.#forks].flatMap((frame) => [...frame.#running]));
    this.scope.end();
    for (const fork of this.#forks) await fork.close();
    if (this.#running.size > 0) await Promise.allSettled(this.#running);
    while (this.#cleanups.length > 0) await this.#clean(this.#cleanups.pop()!);
    this.#closed = true;
  }

  async #clean(cleanup: () => unknown): Promise<void> {
    try {
      await within(this.task.clock, Promise.resolve(cleanup()));
    } catch (error) {
      this.task.warn(`A cleanup of ${this.owner?.entry.skill.name ?? "the run"} failed`, error);
    }
  }
}

export function markActed(call: Call): void {
  call.from.task.acted = true;
  for (const each of outwardFrom(call)) each.acted = true;
}

/** The call and every call around it. */
export function* outwardFrom(call: Call | undefined): Generator<Call> {
  for (let current = call; current; current = current.from.owner) yield current;
}
