import type { SkillError } from "../errors.js";
import type { Scope } from "../run/scope.js";
import type { Task } from "../run/task.js";
import { digestOf, type Work } from "./journal.js";
import { LOG_FORMAT, type LogEntry, logFailure, type LoggedWork, type OpenLog } from "./run-log.js";

/** Appends what changes in a run's journal to its log, one entry at a time and as few as it can. */
export class LogWriter {
  /** Why the log takes no more. */
  failure: SkillError | undefined;
  readonly #task: Task;
  readonly #log: OpenLog;
  readonly #changed = new Set<Work>();
  #last: number;
  /** Settles when all entries so far are stored. */
  #writing: Promise<void> | undefined;
  /** The next entry, once a change has come that is worth one. */
  #due: Promise<void> | undefined;
  #acted = false;
  #closed = false;
  #run: Scope | undefined;

  constructor(task: Task, log: OpenLog) {
    this.#task = task;
    this.#log = log;
    this.#last = log.last;
  }

  stopOnFailure(run: Scope): void {
    this.#run = run;
  }

  readonly onWork = (work: Work): void => {
    work.n ??= ++this.#last;
    this.#changed.add(work);
    if (work.acts !== undefined) this.#acted = true;
    if (this.#closed || (!work.outcome && work.acts === undefined)) return;
    // A turn of the event loop lets the calls around this one end too, and their result then stands for it.
    this.#due ??= Promise.resolve(this.#writing)
      .then(() => new Promise(setImmediate))
      .then(() => (this.#closed ? this.#writing : this.#write()));
  };

  /** Resolves once all that has ended or acted is safe, and throws if it cannot be. Undefined if nothing has. */
  save(): Promise<void> | undefined {
    if (this.failure) throw this.failure;
    return (this.#due ?? this.#writing)?.then(() => {
      if (this.failure) throw this.failure;
    });
  }

  /** Records no more. Only how a side effect ended is worth a last entry: the rest can be done again. Never throws. */
  async close(): Promise<void> {
    if (!this.#closed && this.#due && this.#acted) void this.#write();
    this.#closed = true;
    await this.#writing;
  }

  #write(): Promise<void> {
    this.#due = undefined;
    return (this.#writing = this.#append(this.#writing));
  }

  async #append(earlier: Promise<void> | undefined): Promise<void> {
    try {
      const text = JSON.stringify(this.#takeChanges());
      await earlier;
      if (!this.failure) await this.#log.store.append(text);
    } catch (cause) {
      this.failure = logFailure(cause);
      this.#run?.end(this.failure);
    }
  }

  #takeChanges(): LogEntry {
    const { traceId, id: taskId, budget, readPrivate, effects } = this.#task;
    const works = [...this.#changed].filter((work) => !insideEnded(work)).map(logged);
    this.#changed.clear();
    const deeds = effects.saveChanges();
    return { v: LOG_FORMAT, of: this.#log.of(), traceId, taskId, usage: budget.usage, readPrivate, deeds, works };
  }
}

function insideEnded({ parent }: Work): boolean {
  return parent !== undefined && (parent.outcome !== undefined || insideEnded(parent));
}

function logged({ n, parent, label, identity, place, outcome, acts }: Work): LoggedWork {
  return { n: n!, in: parent?.n, label, digest: digestOf(label, identity), place, outcome, acts };
}
