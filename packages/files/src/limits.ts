import { SkillError } from "@skills/core";
import { LONGEST_DELAY } from "@skills/core/internal";
import type { FilesOptions, Limits } from "./types.js";

const MIB = 1024 * 1024;
const DEFAULTS: Limits = {
  maxBytes: 50 * MIB,
  maxUnzippedBytes: 100 * MIB,
  maxPages: 2000,
  maxFiles: 100_000,
  timeout: 30_000,
};

export function limitsOf(options: FilesOptions): Limits {
  const limits = { ...DEFAULTS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const value = options[name] ?? limits[name];
    if (typeof value !== "number" || !(value > 0)) {
      throw new SkillError("invalid_options", `The files option ${name} is "${value}". Give a number above zero.`);
    }
    limits[name] = Math.min(value, LONGEST_DELAY);
  }
  return limits;
}
