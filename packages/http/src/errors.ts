import { STATUS_CODES } from "node:http";
import { SkillError } from "@skills/core";

/** Faults of the moment. Any other, such as an unknown host or a bad certificate, would only happen again. */
const PASSING_FAULT =
  /^(ECONN(RESET|REFUSED|ABORTED)|EPIPE|ETIMEDOUT|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_(SOCKET|PRX_CONN|RES_CONTENT_LENGTH_MISMATCH))$/;

/** A URL fit for a message: short, and without its query, which may hold a key. */
export function describe({ origin, pathname }: URL): string {
  return `${origin}${pathname}`.slice(0, 200);
}

export function upstreamError(url: URL, fault: string, status: number): SkillError {
  return new SkillError("upstream_error", `${describe(url)} ${fault}`, { details: { status } });
}

export function statusError(url: URL, status: number): SkillError {
  const answered = `${describe(url)} answered ${status} ${STATUS_CODES[status] ?? ""}`.trim();
  const details = { status };
  if (status === 401 || status === 403) {
    const fix = "It needs a login or a valid key, or it refuses automated clients.";
    return new SkillError("permission_denied", `${answered}. ${fix}`, { details });
  }
  if (status === 404 || status === 410) {
    return new SkillError("not_found", `${answered}. Check the link: it is mistyped, or the page is gone.`, {
      details,
    });
  }
  const retryable = status === 408 || status === 429 || status >= 500;
  const fix = retryable ? "Try again later." : "Check the address and the request.";
  return new SkillError("upstream_error", `${answered}. ${fix}`, { retryable, details });
}

export function connectionError(url: URL, cause: unknown): SkillError {
  if (cause instanceof SkillError) return cause;
  const { code = "", message } = Object(cause);
  // undici gives a refused tunnel's status only in its message.
  const retryable = PASSING_FAULT.test(code) || /^Proxy response \(5\d\d\)/.test(message);
  const fix = retryable ? "Try again later." : "Check the address, the request and any proxy settings.";
  // A failure of every address of a host has a code and no message.
  const text = `The request to ${describe(url)} failed (${message || code}). ${fix}`;
  return new SkillError("upstream_error", text, { retryable, cause });
}

export function timeoutError(url: URL, timeout: number): SkillError {
  const message = `${describe(url)} did not finish answering within ${timeout} ms. Try again, or raise the http timeout.`;
  return new SkillError("timeout", message, { retryable: true });
}

export function cancellation(reason: unknown): SkillError {
  if (reason instanceof SkillError) return reason;
  return new SkillError("cancelled", "The request was cancelled.", { cause: reason });
}
