import type { CallResult, Degradation } from "../context.js";
import { amend, type SkillError } from "../errors.js";
import { canonicalJson, copyJson } from "../json.js";
import type { Rung } from "../manifest/manifest.js";
import { pausing } from "../pause/pausing.js";
import { admit, checkInput } from "./admit.js";
import { attempt, consult, ownWork } from "./attempt.js";
import { forgetResult, keepResult, recallResult } from "./cache.js";
import type { Call } from "./frame.js";
import { readsPrivate } from "./safety.js";
import type { Pool } from "./slots.js";

/** No other try can mend these, or is allowed to. */
const FINAL = new Set([
  "invalid_input",
  "approval_refused",
  "already_acted",
  "not_found",
  "cancelled",
  "budget_exceeded",
]);
const FIRST_PAUSE = 100;

/** What a rung gave, and whether the cache may keep it. */
interface Served extends CallResult {
  cacheable?: boolean;
  /** Added to the rung's reason in `degraded`. */
  note?: string;
}

/** Attempts a call, then climbs down its ladder until a rung gives a result. */
export async function withFallbacks(call: Call, pool: Pool, input: unknown): Promise<CallResult> {
  const { entry, from, step } = call;
  const failures: SkillError[] = [];

  /** Records a failure, and throws it if the ladder must not go on. */
  async function failed(thrown: unknown): Promise<void> {
    if (call.paused) throw pausing();
    const error = from.task.errorOf(thrown, entry.skill.name);
    if (call.denied || error.code === "not_found") await forgetResult(call, input);
    if (call.acted) throw afterEffect(error);
    if (FINAL.has(error.code)) throw error;
    failures.push(error);
  }

  /** Undefined if the rung does not apply. `announce` is called once it does. */
  async function climb(rung: Rung, announce: (fallback: string) => void): Promise<Served | undefined> {
    if ("retry" in rung) {
      if (!failures.at(-1)!.retryable) return undefined;
      announce("retry");
      await from.scope.sleep(FIRST_PAUSE * 2 ** Math.min(failures.length - 1, 4));
      latest = await narrowed(call, pool, latest, failures.at(-1)!);
      const note = canonicalJson(latest) === canonicalJson(input) ? undefined : "This result is for a narrowed input.";
      return { ...(await attempt(call, pool, ownWork(call, latest))), cacheable: true, note };
    }
    if ("source" in rung) {
      const config = from.task.configOf(entry.skill);
      const { applies, cacheable } = (await consult(call, pool, (code) =>
        code("traits", rung.source, config, copyJson(input)),
      ))!;
      if (!applies) return undefined;
      announce(`source:${rung.source}`);
      return { ...(await attempt(call, pool, ownWork(call, input, rung.source))), cacheable };
    }
    if ("skill" in rung) {
      announce(`skill:${rung.skill}`);
      const options = { id: rung.skill, undeclared: "drop", denied: call.denied } as const;
      return attempt(
        call,
        pool,
        async (frame) => (await frame.call(entry.skills.get(rung.skill)!, input, options)).output,
      );
    }
    const cached = await recallResult(call, input, rung.cache);
    if (!cached) return undefined;
    from.task.readPrivate ||= readsPrivate(entry.tags);
    announce("cache");
    return { ...cached, note: `This result is from ${new Date(cached.at).toISOString()}.` };
  }

  async function serve({ output, degraded, cacheable }: Served): Promise<CallResult> {
    const result = { output, degraded: distinct(degraded) };
    if (cacheable) await keepResult(call, input, result);
    return result;
  }

  let latest = input;
  try {
    return await serve({ ...(await attempt(call, pool, ownWork(call, input))), cacheable: true });
  } catch (error) {
    await failed(error);
  }

  const rungs = (entry.skill.fallback ?? []).flatMap((rung) =>
    Array<Rung>("retry" in rung ? rung.retry : 1).fill(rung),
  );
  for (const rung of rungs) {
    const taken = { skill: entry.skill.name, fallback: "", reason: failures[0]!.summary };
    try {
      const served = await climb(rung, (fallback) => {
        taken.fallback = fallback;
        const { summary: reason, code } = failures.at(-1)!;
        from.task.emit(() => ({ type: "fallback", step, fallback, reason, code }));
      });
      if (served?.note) taken.reason += ` ${served.note}`;
      if (served) return await serve({ ...served, degraded: [taken, ...served.degraded] });
    } catch (error) {
      await failed(error);
    }
  }
  throw exhausted(failures);
}

/** Twenty nested calls that fell back for one reason need say so only once. */
function distinct(marks: Degradation[]): Degradation[] {
  return marks.length < 2 ? marks : [...new Map(marks.map((mark) => [canonicalJson(mark), mark])).values()];
}

/** A narrowed input is a new input: it is validated, and approved, like the first. */
async function narrowed(call: Call, pool: Pool, input: unknown, error: SkillError): Promise<unknown> {
  const given = await consult(call, pool, (code) => code("narrow", copyJson(input), error));
  if (!given) return input;
  const checked = await checkInput(call, given.input, "refuse");
  await admit(call, checked);
  return checked;
}

function afterEffect(error: SkillError): SkillError {
  if (error.acted) return error;
  const message = `A side effect may already have happened, so do not repeat this call. ${error.message}`;
  return amend(error, { acted: true, retryable: false }, message);
}

/** The first failure is the cause. The others are added if they say something new. */
function exhausted([first, ...later]: SkillError[]): SkillError {
  const news = new Set(later.map(({ summary }) => summary).filter((summary) => summary !== first!.summary));
  return news.size === 0
    ? first!
    : amend(first!, {}, `${first!.message} Its fallbacks failed too: ${[...news].join(" ")}`);
}
