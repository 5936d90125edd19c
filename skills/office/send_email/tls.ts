import type { SMTPConnectionOptions } from "nodemailer/lib/smtp-connection";
import type { Server } from "./settings.js";

/** `peer` is the address that the socket really reached, whatever the host is called. */
export function tlsOptions({ secure, requireTls, ca, login }: Server, peer: string): SMTPConnectionOptions {
  const loopback = /^(?:::ffff:)?127\.|^::1$/.test(peer);
  // Plain text would do for a relay on this machine, so its self-made certificate is no reason to stop.
  const lenient = loopback && !secure && !requireTls && !ca;
  return {
    secure,
    requireTLS: requireTls || (login !== undefined && !loopback),
    tls: { ca, rejectUnauthorized: !lenient },
  };
}
