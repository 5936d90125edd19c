import type { Duration } from "./manifest.js";

const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** The duration must have passed the manifest's schema. */
export function milliseconds(duration: Duration): number {
  if (typeof duration === "number") return duration;
  return Number.parseFloat(duration) * UNITS[duration.replace(/[\d. ]/g, "").toLowerCase()]!;
}

export function durationText(duration: Duration): string {
  return typeof duration === "number" ? `${duration}ms` : duration;
}
