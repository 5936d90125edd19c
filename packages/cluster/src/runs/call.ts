// What crosses from a runner to a worker.
import type { JobOptions, RunJob } from "@skills/agent/internal";
import { SkillError } from "@skills/core";
import { checkOptions } from "@skills/core/internal";

const PLAIN = [
  "taskId",
  "originalQuery",
  "safety",
  "pauseFor",
  "budget",
  "concurrency",
  "maxTokens",
  "disabled",
  "history",
  "scene",
  "approved",
] as const;
const MAX_BYTES = 32_000_000;

export interface Call {
  job: RunJob;
  options: Pick<JobOptions, (typeof PLAIN)[number]>;
  /** Which of its callbacks the runner has. */
  wants: { events?: boolean; text?: boolean; questions?: boolean };
}

export function callText(job: RunJob, given: JobOptions): string {
  checkOptions(given);
  // Dropping one of these would run the job with fewer limits than were asked for.
  const local = (["allow", "beforeModelCall", "disabled", "log"] as const).find((name) =>
    name === "disabled" ? typeof given[name] === "function" : given[name] !== undefined,
  );
  if (local) {
    const fix = local === "log" ? "A worker keeps its own." : "Set it on the workers' runtime.";
    throw new SkillError("invalid_options", `A run's own ${local} cannot be sent to a worker. ${fix}`, {
      acted: false,
    });
  }
  const plain = JSON.stringify(Object.fromEntries(PLAIN.map((name) => [name, given[name]])), (_, value) =>
    value === Infinity ? Number.MAX_SAFE_INTEGER : value,
  );
  const wants = { events: !!given.onEvent, text: !!given.onText, questions: !!given.approve };
  const text = `{"job":${jobText(job)},"options":${plain},"wants":${JSON.stringify(wants)}}`;
  if (Buffer.byteLength(text) <= MAX_BYTES) return text;
  throw badInput(`The input is over the limit of ${MAX_BYTES / 1e6} MB. Store it elsewhere, and pass a reference.`);
}

function jobText(job: RunJob): string {
  try {
    // JSON would make these null, which a contract might accept.
    return JSON.stringify(job, (_, value) => (typeof value === "number" && !Number.isFinite(value) ? 0n : value));
  } catch {
    throw badInput("The input must be JSON: no cycle, BigInt, NaN or Infinity.");
  }
}

function badInput(message: string): SkillError {
  return new SkillError("invalid_input", message, { acted: false });
}
