// Messages between a runner and a worker are `RUN TYPE BODY`. One can be lost, so none is the only way to learn a thing.
import type { Links } from "../links.js";
import { Connection } from "../redis/connection.js";

export interface Inbox {
  channel: string;
  /** Resolves once it listens. With `probe`, it also finds out a socket that has died in silence. */
  open(probe?: boolean): Promise<unknown>;
  close(): void;
}

export function createInbox(links: Links, hear: (run: string, type: string, body: string) => void): Inbox {
  const channel = links.key("inbox", crypto.randomUUID());
  const connection = new Connection(links.settings, (client) => {
    client.on("message", (_, message: string) => {
      const [head, run, type] = /^(\S+) (\w+) /.exec(message) ?? [];
      if (head) hear(run!, type!, message.slice(head.length));
    });
    return client.subscribe(channel);
  });
  return {
    channel,
    open: (probe) => connection.call(async (client) => probe && client.ping()),
    close: () => connection.close(),
  };
}

/** Gives whether anyone listens. */
export async function send(
  { redis }: Links,
  channel: string,
  run: string,
  type: string,
  body: unknown,
): Promise<boolean> {
  const message = `${run} ${type} ${JSON.stringify(body)}`;
  return (await redis.call((client) => client.publish(channel, message))) > 0;
}
