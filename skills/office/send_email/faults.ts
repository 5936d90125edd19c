import { redact, SkillError } from "@skills/core";
import type { Server } from "./settings.js";

/** What nodemailer adds to an error. */
interface Fault {
  message: string;
  code?: string;
  responseCode?: number;
}

/** The server said no, to the envelope or to the message. After any other fault it may have kept the message. */
export function wasRefused(thrown: unknown): boolean {
  const { code } = thrown as Fault;
  return code === "EENVELOPE" || code === "EMESSAGE";
}

/** It keeps no `cause`, since a server's reply may repeat what it was sent. */
export function explain(thrown: unknown, server: Server): SkillError {
  const { message, code, responseCode } = thrown as Fault;
  const reply = withoutPassword(message || String(code), server).trim();
  const where = `The mail server at ${server.host}:${server.port}`;
  const passing = responseCode === undefined || responseCode < 500;

  if ((code === "EAUTH" && !passing) || responseCode === 530) {
    const fix = "Check SMTP_USER and SMTP_PASSWORD; many providers want an app password.";
    return new SkillError("permission_denied", `${where} refused the sign-in. ${fix} ${reply}`);
  }
  if (code === "ETLS" || /certificate|SSL routines/i.test(reply)) {
    const fix = "Use smtps:// for port 465 and smtp:// for 587, and set config.send_email.ca for a private authority.";
    return new SkillError("upstream_error", `${where} gave no trusted TLS connection. ${fix} ${reply}`);
  }
  const what = wasRefused(thrown) ? "refused the message" : "failed";
  return new SkillError("upstream_error", `${where} ${what}: ${reply}`, { retryable: passing });
}

/** Hides the password, also as AUTH PLAIN and AUTH LOGIN send it. */
export function withoutPassword(text: string, { login }: Server): string {
  if (!login) return text;
  const encoded = [`\0${login.user}\0${login.pass}`, login.pass].map((form) => Buffer.from(form).toString("base64"));
  return redact(text, [...encoded, login.pass]);
}
