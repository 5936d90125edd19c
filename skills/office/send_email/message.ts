import { SkillError } from "@skills/core";
import MailComposer from "nodemailer/lib/mail-composer";
import { domainOf, type Mailbox } from "./address.js";
import type { Input } from "./dist/types.js";
import { firstLine, toHtml } from "./html.js";
import type { Recipients } from "./recipients.js";

const LONGEST_SUBJECT = 250;

export interface Message {
  id: string;
  envelope: { from: string; to: string[] };
  bytes: Buffer;
}

/** The same key gives the same Message-ID, by which a mailbox can tell a repeat. */
export async function compose(input: Input, from: Mailbox, { to, cc }: Recipients, key: string): Promise<Message> {
  const text = input.body.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (!text.trim()) throw new SkillError("invalid_input", "body is blank, but must hold some text.");
  const opening = (): string =>
    firstLine(text)
      .slice(0, LONGEST_SUBJECT)
      .replace(/\p{Cs}$/u, "");
  const subject = (input.subject?.trim() || opening()).replace(/[\s\p{Cc}]+/gu, " ");
  const id = `<${key}@${domainOf(from.address)}>`;
  const mail = new MailComposer({ messageId: id, from, to, cc, subject, text, html: toHtml(text) });
  const envelope = { from: from.address, to: [...to, ...cc].map(({ address }) => address) };
  return { id, envelope, bytes: await mail.compile().build() };
}
