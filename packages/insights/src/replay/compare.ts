import type { ErrorSummary } from "@skills/core";
import { firstDifference, type Tolerance } from "./difference.js";
import { Pile } from "./pile.js";
import type { Divergence } from "./player.js";
import type { RecordedStep, Recording } from "./recording.js";

/** Where today's steps and ending differ from the recorded ones, each cause before its effects. */
export function compare(
  recorded: Recording,
  now: Recording,
  stoodIn: ReadonlyMap<string, string>,
  tolerance: Tolerance,
): Divergence[] {
  function* values(kind: "input" | "output", where: string, before: unknown, after: unknown): Generator<Divergence> {
    // One that was too large for the trace cannot be compared.
    const found = before !== undefined && after !== undefined && firstDifference(before, after, tolerance);
    if (found)
      yield {
        kind,
        where: `${where}: ${kind}${found.path}`,
        message: `Its ${kind} is different.`,
        recorded: found.recorded,
        now: found.now,
      };
  }

  function* steps(before: RecordedStep[] = [], after: RecordedStep[] = [], above = ""): Generator<Divergence> {
    const unmatched = new Set(after);
    const twins = new Pile(after, keyOf);
    for (const step of before) {
      const where = above + step.id;
      const twin = twins.take(keyOf(step), () => false);
      if (twin) yield* pair(step, twin, where);
      // Whether a step starts before its neighbour's failure cancels it is a matter of timing.
      else if (step.error?.code !== "cancelled")
        yield { kind: "step", where, message: `${step.skill} is no longer called.` };
      unmatched.delete(twin!);
    }
    for (const { id, skill, input } of unmatched)
      yield { kind: "step", where: above + id, message: `${skill} is called, and was not.`, now: input };
  }

  function* pair(before: RecordedStep, after: RecordedStep, where: string): Generator<Divergence> {
    yield* values("input", where, before.input, after.input);
    if (!stoodIn.has(before.skill)) {
      yield* steps(before.steps, after.steps, `${where} > `);
      const [was, is] = [before, after].map(({ fallbacks = [] }) => fallbacks.map(({ fallback }) => fallback));
      if (String(was) !== String(is))
        yield { kind: "fallback", where, message: "It takes other fallbacks.", recorded: was, now: is };
    }
    yield* ending(where, before.error, after.error);
    yield* values("output", where, before.output, after.output);
  }

  const found = [...steps(recorded.steps, now.steps)];
  if (!recorded.ask) return found;
  return [
    ...found,
    ...ending("ask", recorded.error, now.error),
    ...values("output", "ask", recorded.output, now.output),
  ];
}

function keyOf({ id, skill }: RecordedStep): string {
  return `${skill} ${id}`;
}

/** An error's wording may change, but not its code. */
function* ending(
  where: string,
  before: ErrorSummary | undefined,
  after: ErrorSummary | undefined,
): Generator<Divergence> {
  if (before?.code === after?.code) return;
  const [recorded, now] = [before, after].map((error) => (error ? `${error.code}: ${error.summary}` : "done"));
  yield { kind: "outcome", where, message: "It ends otherwise.", recorded, now };
}
