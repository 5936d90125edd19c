import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";

export type ClientOptions = Omit<RedisOptions, "replyMapping">;

export function createClient(url: string, options: ClientOptions): Redis {
  const { protocol, hostname } = new URL(url);
  // Hosted servers choose their certificate by name, and Node sends none unless it is told to.
  const named = protocol === "rediss:" && !isIP(hostname.replace(/[[\]]/g, ""));
  return new Redis(url, { disconnectTimeout: 0, ...(named && { tls: { servername: hostname } }), ...options });
}
