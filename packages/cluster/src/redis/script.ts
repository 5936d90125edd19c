import { sha256 } from "@skills/core/internal";
import type { Redis } from "ioredis";

export type Script<Reply> = (redis: Redis, keys: string[], ...values: (string | number)[]) => Promise<Reply>;

/** Lua for the server's time in milliseconds, on which all machines agree. */
export const NOW = `local clock = redis.call("TIME") local now = clock[1] * 1000 + math.floor(clock[2] / 1000)`;

/**
 * A Lua script, which Redis runs whole with nothing in between. A full server refuses it before it starts, unless it
 * is `urgent`: work in hand must be able to end, since that is what frees memory.
 */
export function script<Reply>(body: string, { urgent = false } = {}): Script<Reply> {
  const lua = `#!lua${urgent ? " flags=allow-oom" : ""}\n${body}`;
  const name = `script_${sha256(lua).slice(0, 16)}`;
  return (redis, keys, ...values) => {
    if (!(name in redis)) redis.defineCommand(name, { lua });
    return Object(redis)[name](keys.length, ...keys, ...values);
  };
}
