import { domainToASCII } from "node:url";

export interface Mailbox {
  name: string;
  address: string;
}

/** A name holds nothing that could pass for an address, start a second one, or reorder what an approver reads. */
const NAMED = /^([^<>@,;\p{C}]*)<([^<>]+)>$/u;
/** No quotes, `%` or `!`: with those, a server may forward to a domain that is written before the `@`. */
const LOCAL_PART = /^[\w#$&'*+/=?^`{|}~-]+(?:\.[\w#$&'*+/=?^`{|}~-]+)*$/;

/** Reads `ann@example.org` or `Ann <ann@example.org>`. Stricter than RFC 5322, so that it has only one reading. */
export function parseMailbox(text: string): Mailbox | undefined {
  const [, name = "", address = text] = NAMED.exec(text.trim()) ?? [];
  const [local = "", host = "", ...rest] = address.trim().split("@");
  const domain = parseDomain(host);
  if (rest.length > 0 || !domain || local.length > 64 || !LOCAL_PART.test(local)) return undefined;
  return { name: name.trim().replace(/^"(.*)"$/, "$1"), address: `${local}@${domain}` };
}

/** The domain as DNS has it: lowercase, and in Punycode, where a look-alike letter no longer looks alike. */
export function parseDomain(text: string): string | undefined {
  const domain = /^[\p{L}\p{M}\p{N}.-]+$/u.test(text) ? domainToASCII(text) : "";
  return /^[a-z\d-]+(?:\.[a-z\d-]+)*$/.test(domain) ? domain : undefined;
}

export function domainOf(address: string): string {
  return address.slice(address.indexOf("@") + 1);
}
