// nodemailer's connection rather than its transport, which can neither be cancelled nor tell how far a failure got.
import { once } from "node:events";
import { connect } from "node:net";
import SMTPConnection, { type SMTPConnectionSendInfo } from "nodemailer/lib/smtp-connection";
import type { Context } from "./dist/types.js";
import type { Message } from "./message.js";
import type { Server } from "./settings.js";
import { tlsOptions } from "./tls.js";

export type Send = (message: Message) => Promise<SMTPConnectionSendInfo>;

/** Short enough that a silent server fails here, where nothing was sent, and not by the skill's own timeout. */
const PATIENCE = 20_000;

/** Connects and signs in. The connection closes when the attempt ends. */
export async function openSession({ signal, defer }: Context, server: Server): Promise<Send> {
  const { host, port, login } = server;
  const socket = connect({ host, port, signal, timeout: PATIENCE });
  const giveUp = (): void => void socket.destroy(new Error("The connection timed out"));
  await once(socket.once("timeout", giveUp), "connect");
  // nodemailer moves its own listeners to the TLS socket, and the abort that ends this one must not crash the host.
  socket.off("timeout", giveUp).on("error", () => {});

  const connection = new SMTPConnection({
    host,
    port,
    connection: socket,
    greetingTimeout: PATIENCE,
    socketTimeout: 3 * PATIENCE,
    ...tlsOptions(server, socket.remoteAddress ?? ""),
  });
  defer(() => connection.close());

  /** A fault may come by the callback, as an event, or as a bare close. */
  function step<Result>(start: (done: (error?: Error | null, result?: Result) => void) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      connection.on("error", reject).once("end", () => setImmediate(reject, new Error("The connection was closed")));
      start((error, result) => (error ? reject(error) : resolve(result!)));
    });
  }

  await step((done) => connection.connect(done));
  if (login) await step((done) => connection.login({ ...login }, done));
  return ({ envelope, bytes }) => step((done) => connection.send({ ...envelope, size: bytes.length }, bytes, done));
}
