import { SkillError } from "@skills/core";
import MailComposer from "nodemailer/lib/mail-composer";
import { domainOf, type Mailbox } from "./address.js";
import type { Input } from "./dist/types.js";
import { toHtml } from "./html.js";
import type { Recipients } from "./recipients.js";

export interface Message {
  id: string;
  envelope: { from: string; to: string[] };
  bytes: Buffer;
}

/** The same key gives the same Message-ID, by which a mailbox can tell a repeat. */
export async function compose(input: Input, from: Mailbox, { to, cc }: Recipients, key: string): Promise<Message> {
  const subject = input.subject.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const text = input.body.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (!subject || !text.trim()) {
    throw new SkillError("invalid_input", `${subject ? "body" : "subject"} is blank, but must hold some text.`);
  }
  const id = `<${key}@${domainOf(from.address)}>`;
  const mail = new MailComposer({ messageId: id, from, to, cc, subject, text, html: toHtml(text) });
  const envelope = { from: from.address, to: [...to, ...cc].map(({ address }) => address) };
  return { id, envelope, bytes: await mail.compile().build() };
}
