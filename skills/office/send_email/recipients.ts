import { SkillError } from "@skills/core";
import { domainOf, type Mailbox, parseMailbox } from "./address.js";
import type { Input } from "./dist/types.js";

export type Recipients = Record<"to" | "cc", Mailbox[]>;

/** Each address once. If one is malformed or not allowed, nobody gets the message. */
export function readRecipients(input: Input, allow: ReadonlySet<string> | undefined): Recipients {
  const seen = new Set<string>();
  const recipients: Recipients = { to: [], cc: [] };
  for (const field of ["to", "cc"] as const) {
    for (const [at, text] of (input[field] ?? []).entries()) {
      const mailbox = parseMailbox(text);
      if (!mailbox) {
        const fix = "but must be one email address, such as ann@example.org or Ann <ann@example.org>";
        throw new SkillError("invalid_input", `${field}[${at}] is ${JSON.stringify(text)}, ${fix}.`);
      }
      const key = mailbox.address.toLowerCase();
      if (!seen.has(key)) recipients[field].push(mailbox);
      seen.add(key);
    }
  }

  const barred = [...seen].filter((address) => allow && !allow.has(address) && !allow.has(domainOf(address)));
  if (barred.length > 0) {
    const message = `Nothing was sent, because the allow-list (config.send_email.allow, or SMTP_ALLOW) lacks ${barred.join(", ")}.`;
    throw new SkillError("permission_denied", message);
  }
  return recipients;
}
