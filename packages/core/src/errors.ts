import type { PendingApproval } from "./pause/paused-run.js";
import { redact } from "./redact.js";
import type { Usage } from "./run/budget.js";
import { clip } from "./text.js";

/** The codes that the runtime gives. A skill may use these or its own. */
export type ErrorCode =
  | "invalid_file"
  | "invalid_skill"
  | "duplicate_skill"
  | "missing_dependency"
  | "version_mismatch"
  | "dependency_cycle"
  | "invalid_options"
  | "not_found"
  | "invalid_input"
  | "invalid_output"
  | "invalid_plan"
  | "approval_refused"
  | "approval_expired"
  | "paused"
  | "repeated_call"
  | "context_overflow"
  | "permission_denied"
  | "already_acted"
  | "outcome_unknown"
  | "log_failed"
  | "store_full"
  | "disabled"
  | "budget_exceeded"
  | "timeout"
  | "cancelled"
  | "template_error"
  | "no_model"
  | "model_error"
  | "invalid_model_output"
  | "upstream_error"
  | "execution_failed"
  | (string & {});

export interface SkillErrorOptions {
  /** Left out, the runtime fills in the skill that threw. */
  skill?: string;
  /** Whether the same call may succeed later. Only such errors take a `retry` rung. */
  retryable?: boolean;
  /** Whether a side effect may have happened. An executor sets it with `context.beforeEffect`. */
  acted?: boolean;
  /** Plain facts for calling code, such as an HTTP status. Never shown to a model or traced. */
  details?: Record<string, unknown>;
  cause?: unknown;
}

/** What a model or a trace may know of a failure. */
export interface ErrorSummary {
  code: ErrorCode;
  skill?: string;
  summary: string;
  retryable: boolean;
}

const BRAND = Symbol.for("agent-skills.SkillError");
const SUMMARY_LENGTH = 600;

export class SkillError extends Error {
  override readonly name = "SkillError";
  readonly code: ErrorCode;
  readonly skill?: string;
  readonly retryable: boolean;
  readonly acted?: boolean;
  readonly details?: Record<string, unknown>;
  /** Set when the error ends a run. */
  declare traceId?: string;
  declare usage?: Usage;
  /** What went wrong beside the failure, such as a trace that was not stored. */
  declare warnings?: string[];
  /** Set when the code is `paused`. */
  declare approval?: PendingApproval;

  constructor(code: ErrorCode, message: string, options: SkillErrorOptions = {}) {
    const shown = redact(message);
    const cause = shown === message ? options.cause : standIn(options.cause, shown);
    super(shown, cause === undefined ? undefined : { cause });
    this.code = code;
    this.skill = options.skill;
    this.retryable = options.retryable ?? false;
    this.acted = options.acted;
    this.details = options.details;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** By brand, so that two installed copies of the core recognise each other's errors. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== SkillError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === "object" && value !== null && BRAND in value;
  }

  /** The message on one short line, fit for a model, without any stack that it quotes. */
  get summary(): string {
    return clip(this.message.replace(/\n[ \t]+at .*/g, "").replace(/\s+/g, " "), SUMMARY_LENGTH);
  }

  toJSON(): ErrorSummary & Pick<SkillError, "message" | "traceId" | "usage" | "approval" | "warnings"> {
    const { message, traceId, usage, approval, warnings } = this;
    return { ...summarize(this), message, traceId, usage, approval, warnings };
  }
}

/** For a cause that may hold a secret, which a host that logs the error would print: its name, code and place. */
function standIn(cause: unknown, message: string): Error | undefined {
  if (!(cause instanceof Error)) return undefined;
  const { name, code, stack } = Object(cause);
  const frames =
    String(stack)
      .replace(cause.message, "")
      .match(/\n +at .*/g) ?? [];
  return Object.assign(new Error(message), { name, code, stack: `${name}: ${message}${frames.join("")}` });
}

/** The error, if the work may go on without the part that failed. It throws what must stop the work, and any bug. */
export function survivable(error: unknown): SkillError {
  if (error instanceof SkillError && !["cancelled", "budget_exceeded", "paused"].includes(error.code)) return error;
  throw error;
}

export function summarize({ code, skill, summary, retryable }: SkillError): ErrorSummary {
  return { code, skill, summary, retryable };
}

export function messageOf(thrown: unknown): string {
  if (typeof thrown !== "object" || thrown === null) return String(thrown);
  return "message" in thrown && thrown.message ? String(thrown.message) : "It failed and gave no reason.";
}

export function notLoaded({ name, source }: { name: string; source: string }, cause: unknown): SkillError {
  const message = `${source}: the executor of ${name} did not load. ${messageOf(cause)}`;
  return new SkillError("invalid_skill", message, { skill: name, acted: false, cause });
}

/** A changed copy. The original stays as it is, because a skill may throw one error object to many callers. */
export function amend(error: SkillError, changes: SkillErrorOptions, message = error.message): SkillError {
  const { skill, retryable, acted, details, cause } = error;
  // What a new message leaves out, such as a secret, must not stay in the stack or the cause.
  const whole = message.includes(error.message);
  const copy = new SkillError(error.code, message, {
    skill,
    retryable,
    acted,
    details,
    cause: whole ? cause : standIn(cause, message),
    ...changes,
  });
  return whole ? Object.assign(copy, { stack: error.stack?.replace(error.message, () => copy.message) }) : copy;
}

export function toSkillError(thrown: unknown, skill?: string): SkillError {
  if (thrown instanceof SkillError) return thrown.skill || !skill ? thrown : amend(thrown, { skill });
  // A host's own clients report a lost permission in these ways, and that must never be answered from a cache.
  const { code, status, statusCode, response } = Object(thrown);
  const denied = ["EACCES", "EPERM"].includes(code) || [401, 403].includes(status ?? statusCode ?? response?.status);
  const options = { skill, retryable: !denied, cause: thrown };
  return new SkillError(denied ? "permission_denied" : "execution_failed", messageOf(thrown), options);
}
