import { redact, SkillError } from "@skills/core";
import type { HttpResponse } from "@skills/http";
import { plainText } from "./plain-text.js";
import type { Fault } from "./providers/provider.js";
import type { Account } from "./settings.js";

/** In milliseconds. Past this, the next provider is quicker than a second try. */
const LONGEST_WAIT = 2000;
const LONGEST_QUOTE = 160;

/** What a status means where the provider gives it no meaning of its own. */
export function commonFault({ status, headers }: HttpResponse): Fault | undefined {
  if (status < 300) return undefined;
  if (status === 401 || status === 403) return { kind: "denied" };
  if (status === 402) return { kind: "quota" };
  if (status === 429) return { kind: "rate", seconds: Number(headers["retry-after"] ?? 1) };
  return { kind: status === 408 || status >= 500 ? "down" : "refused" };
}

export function failure({ provider, key }: Account, fault: Fault, { status }: HttpResponse): SkillError {
  const { name, label } = provider;
  // A provider may quote the key back. It goes first, since cutting the text could leave a part of it.
  const said = typeof fault.said === "string" ? redact(fault.said, [key]) : "";
  const answer = [status, plainText(said, LONGEST_QUOTE)].filter(Boolean).join(": ");
  const setting = (suffix: string) => `${name}_${suffix}`.toUpperCase() + `, or the setting ${name}_${suffix}`;
  const error = (code: string, what: string, fix: string, retryable = false, wait?: number) =>
    new SkillError(code, `${label} ${what} (${answer}). ${fault.fix ?? fix}`, {
      retryable,
      details: { provider: name, status, wait },
    });

  switch (fault.kind) {
    case "denied":
      return key
        ? error("permission_denied", "rejected the API key", `Check ${setting("api_key")}.`)
        : error("permission_denied", "refused access", `Check ${setting("url")}.`);
    case "quota":
      return error("quota_exceeded", "says that the key's quota is spent", "Add credit, or set up another provider.");
    case "rate": {
      const wait = Math.max(0, fault.seconds ?? Infinity) * 1000;
      return error(
        "upstream_error",
        "is limiting the rate of requests",
        "Try again later.",
        wait <= LONGEST_WAIT,
        wait,
      );
    }
    case "down":
      return error("upstream_error", "could not search", "Try again later.", true);
    case "refused":
      return error("upstream_error", "refused the request", `Check the query, and ${setting("url")}.`);
    case "changed":
      return error(
        "upstream_changed",
        "has changed the shape of its reply",
        `Update web_search, or check ${setting("url")}.`,
      );
  }
}
