import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { generate } from "selfsigned";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { onTestFinished } from "vitest";

export interface MailServer {
  port: number;
  /** send_email's settings for this server. */
  settings: { url: string; from: string };
  inbox: (Email & { recipients: string[]; secure: boolean })[];
}

/** The server's own certificate, which a client trusts only if it is told to. */
export const { cert, private: key } = await generate([{ name: "commonName", value: "test" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});

/** A real SMTP server on loopback, for the length of one test. */
export async function mailServer(options: SMTPServerOptions = {}): Promise<MailServer> {
  const inbox: MailServer["inbox"] = [];
  const server = new SMTPServer({
    cert,
    key,
    authOptional: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, { envelope, secure }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      inbox.push({ ...(await PostalMime.parse(await buffer(stream))), recipients, secure });
      done();
    },
    ...options,
  });
  // A client that distrusts the certificate hangs up, which the server reports as an error.
  server.on("error", () => {});
  const listener = server.listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => new Promise<void>((resolve) => server.close(() => resolve())));
  const { port } = listener.address() as AddressInfo;
  return { port, inbox, settings: { url: `smtp://127.0.0.1:${port}`, from: "Reports <reports@example.org>" } };
}
