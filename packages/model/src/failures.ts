import { redact, SkillError } from "@skills/core";
import { asText } from "./json.js";
import { type Settings, urlVariable } from "./settings.js";

const LONGEST_QUOTE = 300;
const LONGEST_BODY = 4000;

interface FailedResponse {
  status: number;
  body: unknown;
  headers?: Headers;
}

/** These come with the status of a rate limit or of a bad request, but no wait of seconds will help. */
const SPENT_QUOTA =
  /insufficient.(quota|balance|credit)|exceeded_current_quota|credit balance|arrearage|billing_hard_limit|quotaId[^,]*PerDay|余额不足/i;
const OVERFLOW =
  /context.(length|window|size)|(prompt|input) is too long|maximum prompt length|input token count.{0,30}exceeds|range of input length|reduce the length of the messages|exceeded model token limit|maximum model length/i;

/** Never `permission_denied`, even for a bad key: that is not the caller's lost permission, so a skill may fall back. */
export function statusFailure({ status, body, headers }: FailedResponse, settings: Settings): SkillError {
  // The whole body, since the reason may be in a code, or nested by a gateway.
  const said = quote(asText(body ?? ""), settings, LONGEST_BODY);
  const opening = `The model at ${settings.baseUrl} answered ${status}: "${quote(providerMessage(body), settings)}".`;
  if (status === 413 || ([400, 422, 500].includes(status) && OVERFLOW.test(said))) {
    const fix = "The prompt is too long for this model. Shorten it, or use a model with a larger context.";
    return new SkillError("context_overflow", `${opening} ${fix}`, { details: { status, said } });
  }
  const unpaid = status === 402 || SPENT_QUOTA.test(said);
  const retryable = !unpaid && ([408, 409, 429].includes(status) || (status >= 500 && status !== 501));
  const fix = unpaid ? "Check the account's credit and quota." : fixFor(status, settings);
  const details = { status, said, unpaid, retryAfterMs: retryAfter(headers, said) };
  return new SkillError("model_error", `${opening} ${fix}`, { retryable, details });
}

export function silenceFailure(waitedMs: number, { baseUrl }: Settings): SkillError {
  const message = `The model at ${baseUrl} sent nothing for ${waitedMs / 1000} s. Try again later.`;
  return new SkillError("model_error", message, { retryable: true, details: { silent: true } });
}

/** An error in a stream, or in a reply with the status 200, which has no status of its own. */
export function reportedFailure(body: unknown, settings: Settings): SkillError {
  const { code, type } = Object(Object(body).error ?? body);
  const kind = `${code} ${type}`;
  const named = /rate_limit|quota/.test(kind) ? 429 : /invalid|context_length|policy|filter/.test(kind) ? 400 : 500;
  return statusFailure({ status: code >= 400 && code < 600 ? Number(code) : named, body }, settings);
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
  if (Object(body).error) return reportedFailure(body, settings);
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

function fixFor(status: number, { apiKey, namedByEnvironment, keyVariable }: Settings): string {
  if (status === 401 || status === 403) {
    if (apiKey) return `Check the API key (${keyVariable}), and that it may use this model.`;
    if (namedByEnvironment) return `Set ${keyVariable}.`;
    return `No key was sent: ${keyVariable} goes only to ${urlVariable(keyVariable)}. Set both, or pass apiKey with baseUrl.`;
  }
  if (status < 400)
    return "That is a redirect, which is not followed. Set the base URL to the address that it leads to.";
  if (status === 404) return "Check the model's name, and the base URL, which usually ends in /v1.";
  if (status === 408 || status === 429 || status >= 500) return "Try again later.";
  return "If the provider wants another request field, set it in extraBody.";
}

/** Providers echo a bad key, so it is hidden before the text is cut, and the original error is never kept as a cause. */
function quote(text: string, { apiKey }: Settings, length = LONGEST_QUOTE): string {
  const hidden = redact(text, apiKey ? [apiKey] : []);
  return hidden.replace(/\s+/g, " ").trim().slice(0, length) || "no message";
}

/** `Retry-After` holds seconds or a date. OpenAI and Azure add a finer header, and Gemini says it only in the body. */
function retryAfter(headers: Headers | undefined, said: string): number | undefined {
  const value = headers?.get("retry-after") || /retry in ([\d.]+)s/i.exec(said)?.[1] || "";
  // A date is counted from the server's own clock, which ours may not agree with.
  const now = Date.parse(headers?.get("date") ?? "") || Date.now();
  const waits = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^-?[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now,
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
