import { SkillError } from "@skills/core";
import { LONGEST_DELAY } from "@skills/core/internal";
import type { HttpOptions } from "./types.js";

const DEFAULTS = { timeout: 15_000, maxBytes: 10 * 1024 * 1024, maxRedirects: 5 };

export type Limits = typeof DEFAULTS;

export function limitsOf(client: HttpOptions, request: HttpOptions): Limits {
  const limit = (name: keyof Limits): number => {
    const values = [client[name] ?? DEFAULTS[name], request[name] ?? Infinity];
    const bad = values.find((value) => typeof value !== "number" || !(value >= 0));
    if (bad === undefined) return Math.floor(Math.min(...values, LONGEST_DELAY));
    throw new SkillError("invalid_options", `The http option ${name} is "${bad}". Give a number, zero or more.`);
  };
  return { timeout: limit("timeout"), maxBytes: limit("maxBytes"), maxRedirects: limit("maxRedirects") };
}
