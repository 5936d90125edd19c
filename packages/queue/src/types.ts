export type JobState = "waiting" | "running" | "done" | "failed" | "cancelled";

export interface Job<Data = unknown> {
  id: string;
  /** Chooses the handler. */
  kind: string;
  /** The id of the caller who added it. */
  caller?: string;
  /** The skill that added it. */
  addedBy?: { name: string; version: string };
  data: Data;
  state: JobState;
  /** When it is due, or due again after a failure, in milliseconds since 1970. */
  dueAt: number;
  /** How many times a worker has taken it. */
  attempts: number;
  /** An earlier attempt may have had its effect: its worker died, or its error did not rule that out. */
  mayHaveActed: boolean;
  /** Why the last attempt that failed did so. */
  error?: string;
  /** Why a worker left it waiting, though it was due. */
  held?: string;
}

export interface AddOptions {
  /** While the job is kept, the same caller adding the same key gets that job, not a second one. */
  key?: string;
  /** Milliseconds since 1970. Default: now. */
  dueAt?: number;
  /** The tool sets it for a skill. */
  addedBy?: Job["addedBy"];
}

export interface JobList<Data = unknown> {
  /** The earliest due first. */
  jobs: Job<Data>[];
  /** A message for each job that is damaged, or was stored by a newer release. */
  unreadable: string[];
}

/** One caller's jobs. Another's cannot be seen or cancelled through it. Each method rejects only with a `SkillError`. */
export interface Queue {
  /** Resolves once the job is safely stored. `data` must be JSON. */
  add<Data>(kind: string, data: Data, options?: AddOptions): Promise<Job<Data>>;
  list<Data>(kind: string): Promise<JobList<Data>>;
  /** Throws `not_found`, or `too_late` for a job that is running or has run. */
  cancel<Data>(kind: string, id: string): Promise<Job<Data>>;
  hasWorker(kind: string): Promise<boolean>;
}

/** A throw is retried, unless it is a `SkillError` that is not `retryable`. `acted: false` vouches that nothing happened. */
// oxlint-disable-next-line typescript/no-explicit-any -- each handler knows the data of its own kind
export type Handler<Data = any> = (job: Job<Data>) => unknown;

export interface WorkOptions {
  /** Stops taking jobs. Those in hand are finished first. */
  signal?: AbortSignal;
  /** Handles what is due, then stops. */
  once?: boolean;
  /** How many jobs of one kind run at once. Default: 4. */
  concurrency?: number;
  /** How often a job is taken before it is `failed`. Default: 8. */
  attempts?: number;
  /** Milliseconds before the first retry. Each later wait is three times the last, up to an hour. Default: 5,000. */
  retryDelay?: number;
  /** A reason keeps a due job waiting, at the cost of no attempt. It is asked again about every `retryDelay`. */
  hold?: (job: Job) => string | undefined | Promise<string | undefined>;
  /** Hears of a job when it is first held, and after each attempt: `done`, `failed`, or `waiting` for the next. */
  onJob?: (job: Job) => void;
  /** Hears of a fault of the queue itself, such as a full disk. The worker carries on. */
  onProblem?: (message: string) => void;
}

/** What the host holds, and all that another kind of queue has to implement. */
export interface QueueHost {
  /** Without an id, the jobs that were added for no caller. */
  forCaller(id?: string): Queue;
  /** Runs every caller's due jobs, each by the handler named after its kind, until it is stopped. */
  work(handlers: Readonly<Record<string, Handler>>, options?: WorkOptions): Promise<void>;
}
