import { type ErrorCode, SkillError } from "@skills/core";
import { jsonReply, type Reply, type RequestContext } from "./exchange.js";

const CODES_BY_STATUS: Record<number, ErrorCode[]> = {
  400: ["invalid_request", "invalid_input"],
  401: ["unauthenticated"],
  403: ["forbidden_host", "forbidden_origin", "permission_denied", "approval_refused"],
  404: ["not_found"],
  405: ["method_not_allowed"],
  409: ["already_acted", "idempotency_conflict"],
  410: ["approval_expired"],
  413: ["too_large"],
  415: ["unsupported_media_type"],
  422: ["budget_exceeded", "context_overflow"],
  429: ["too_many_requests"],
  499: ["cancelled"],
  500: [
    "internal_error",
    "execution_failed",
    "invalid_output",
    "invalid_options",
    "invalid_settings",
    "invalid_file",
    "invalid_skill",
    "invalid_trace",
    "duplicate_skill",
    "missing_dependency",
    "version_mismatch",
    "dependency_cycle",
    "template_error",
    "storage_error",
    "run_lost",
    "worker_died",
    "outcome_unknown",
  ],
  501: ["not_supported", "no_model"],
  502: ["upstream_error", "model_error", "invalid_model_output", "invalid_plan", "repeated_call"],
  503: [
    "shutting_down",
    "unavailable",
    "disabled",
    "store_full",
    "log_failed",
    "busy",
    "cluster_unavailable",
    "cluster_closed",
    "no_worker",
  ],
  504: ["timeout"],
};

const STATUS_BY_CODE = new Map(
  Object.entries(CODES_BY_STATUS).flatMap(([status, codes]) => codes.map((code) => [code, Number(status)] as const)),
);

const HEADERS_BY_CODE = new Map<ErrorCode, Reply["headers"]>([
  ["unauthenticated", { "www-authenticate": "Bearer" }],
  ["too_many_requests", { "retry-after": "1" }],
  ["shutting_down", { "retry-after": "1" }],
]);

/** A message may quote a stack, as that of a failed child process does. */
const STACK_LINE = /\n[ \t]+at [^\n]*/g;

function statusOf({ code, skill, retryable }: SkillError): number {
  // Outside a skill, the options at fault are the client's own: its history or its scene.
  if (code === "invalid_options" && !skill) return 400;
  return STATUS_BY_CODE.get(code) ?? (retryable ? 503 : 422);
}

/** What a client may be told. Only a SkillError is written for readers and free of secrets. */
export function failureOf(thrown: unknown, onError: RequestContext["onError"], signal?: AbortSignal): SkillError {
  const known = thrown instanceof SkillError;
  if (signal?.aborted && (!known || thrown.code === "cancelled")) {
    const reason = signal.reason instanceof SkillError ? signal.reason : undefined;
    const { traceId, usage, warnings } = Object(thrown);
    if (reason) return Object.assign(new SkillError(reason.code, reason.message), { traceId, usage, warnings });
    return known ? thrown : new SkillError("cancelled", "The request was cancelled.");
  }
  if (known) return thrown;
  onError?.(thrown);
  return new SkillError("internal_error", "The server failed. The reason is in its log.");
}

export function withoutStack(text: string): string {
  return text.replace(STACK_LINE, "");
}

/** `details` is a skill's own, so only the parts that the core and the agent write are passed on. */
export function errorView(error: SkillError): Record<string, unknown> {
  const { code, skill, retryable, acted, traceId, usage, details = {} } = error;
  const issues = code === "invalid_input" ? details.issues : undefined;
  return { code, message: withoutStack(error.message), skill, retryable, acted, traceId, usage, issues };
}

export function errorReply(error: SkillError, more?: object, headers?: Reply["headers"]): Reply {
  const body = { status: "failed", error: errorView(error), ...more };
  return jsonReply(statusOf(error), body, { ...HEADERS_BY_CODE.get(error.code), ...headers });
}

export function tooLarge(maxBytes: number): SkillError {
  return new SkillError("too_large", `The body is larger than this server's limit of ${maxBytes} bytes.`);
}
