import type { CallResult } from "../context.js";
import { canonicalJson } from "../json.js";
import { milliseconds } from "../manifest/duration.js";
import type { Duration } from "../manifest/manifest.js";
import { withCalled } from "../registry/link.js";
import { PARTS } from "../skill.js";
import { storeKey } from "../stores/store.js";
import type { Call } from "./frame.js";
import { hasEffects } from "./safety.js";
import { within } from "./scope.js";

interface Cached extends CallResult {
  at: number;
}

// The last good results, for the `cache` rung. A fault in the store never fails a run.

/** A lesser result is kept with its marks, unless one is a nested call's: what that gave may be old, or private. */
export async function keepResult(call: Call, input: unknown, { output, degraded }: CallResult): Promise<void> {
  if (call.denied || degraded.some(({ skill }) => skill !== call.entry.skill.name)) return;
  const { services, clock } = call.from.task;
  await withKey(call, input, (key) => services.cache.set(key, JSON.stringify({ at: clock.now(), output, degraded })));
}

/** What was withdrawn or deleted must not come back during a later outage. */
export async function forgetResult(call: Call, input: unknown): Promise<void> {
  await withKey(call, input, (key) => call.from.task.services.cache.delete(key));
}

export async function recallResult(call: Call, input: unknown, maxAge: Duration): Promise<Cached | undefined> {
  if (call.denied) return undefined;
  const { services, clock } = call.from.task;
  return withKey(call, input, async (key) => {
    const cached = JSON.parse((await services.cache.get(key)) ?? "null") as Cached | null;
    if (!cached || clock.now() - cached.at > milliseconds(maxAge)) return undefined;
    // A folder's contract can be edited without a new version.
    const { value, issues } = await call.entry.skill[PARTS].output(cached.output, "drop");
    return issues.length === 0 ? { at: cached.at, output: value, degraded: cached.degraded ?? [] } : undefined;
  });
}

async function withKey<T>(
  { entry, from }: Call,
  input: unknown,
  use: (key: string) => Promise<T>,
): Promise<T | undefined> {
  // A cached "sent" would be a lie.
  if (!entry.skill.fallback?.some((rung) => "cache" in rung) || hasEffects(entry.tags)) return undefined;
  const { task } = from;
  try {
    const identity = withCalled([entry]).map(({ skill }) => [skill.name, skill.version, task.configOf(skill)]);
    const key = storeKey(entry.skill.shared ? true : task.callerId, canonicalJson([identity, input]));
    return await within(task.clock, use(key), from.scope);
  } catch (error) {
    task.warn(`The cache of ${entry.skill.name} failed`, error);
    return undefined;
  }
}
