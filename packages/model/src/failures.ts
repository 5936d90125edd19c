import { SkillError } from "@skills/core";
import type { Settings } from "./settings.js";

const LONGEST_QUOTE = 300;

interface FailedResponse {
  status: number;
  body: unknown;
  headers?: Headers;
}

/** Always `model_error`, even for a bad key: that is not the caller's lost permission, so a skill may fall back. */
export function statusFailure({ status, body, headers }: FailedResponse, settings: Settings): SkillError {
  // OpenAI reports an empty account with the status of a rate limit.
  const unpaid = status === 402 || JSON.stringify(body ?? "").includes("insufficient_quota");
  const retryable = !unpaid && ([408, 409, 429].includes(status) || (status >= 500 && status !== 501));
  const fix = unpaid ? "Check the account's credit." : fixFor(status, settings);
  const message = `The model at ${settings.baseUrl} answered ${status}: "${quote(providerMessage(body), settings)}". ${fix}`;
  return new SkillError("model_error", message, { retryable, details: { status, retryAfterMs: retryAfter(headers) } });
}

export function connectionFailure(error: unknown, settings: Settings): SkillError {
  let root = Object(error);
  while (root.cause instanceof Error) root = root.cause;
  const reason = quote(String(root.message || root.code), settings);
  const fix = "Check that the server is running and that the base URL is right.";
  const message = `No usable reply came from the model at ${settings.baseUrl} (${reason}). ${fix}`;
  return new SkillError("model_error", message, { retryable: true });
}

/** A gateway may report a failure with the status 200, and a wrong base URL may serve a web page. */
export function emptyReplyFailure(body: unknown, settings: Settings): SkillError {
  const status = Number(Object(body).error?.code);
  if (status >= 400 && status < 600) return statusFailure({ status, body }, settings);
  const fix = "Check that the base URL is an OpenAI-compatible endpoint; it usually ends in /v1.";
  const message = `The model at ${settings.baseUrl} sent no choices: "${quote(providerMessage(body), settings)}". ${fix}`;
  return new SkillError("model_error", message, { retryable: typeof body !== "string" });
}

function providerMessage(body: unknown): string {
  if (typeof body === "string") return body;
  const { error, message, detail } = Object(Array.isArray(body) ? body[0] : body);
  const inner = error ?? message ?? detail;
  return inner === undefined ? JSON.stringify(body ?? "") : providerMessage(inner);
}

function fixFor(status: number, { apiKey, namedByEnvironment }: Settings): string {
  if (status === 401 || status === 403) {
    if (apiKey) return "Check the API key (OPENAI_API_KEY), and that it may use this model.";
    if (namedByEnvironment) return "Set OPENAI_API_KEY.";
    return "No key was sent: OPENAI_API_KEY goes only to OPENAI_BASE_URL. Set both, or pass apiKey with baseUrl.";
  }
  if (status === 404) return "Check the model's name, and the base URL, which usually ends in /v1.";
  if (status === 408 || status === 429 || status >= 500) return "Try again later.";
  return "If the provider wants another request field, set it in extraBody.";
}

/** Providers echo a bad key, so it is hidden before the text is cut, and the original error is never kept as a cause. */
function quote(text: string, { apiKey }: Settings): string {
  const hidden = apiKey ? text.replaceAll(apiKey, "[hidden]") : text;
  return hidden.replace(/\s+/g, " ").trim().slice(0, LONGEST_QUOTE) || "no message";
}

/** The header holds either seconds or a date. */
function retryAfter(headers: Headers | undefined): number | undefined {
  const value = headers?.get("retry-after");
  if (!value) return undefined;
  const wait = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
