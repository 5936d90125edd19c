import type { Degradation, Skill, SkillError } from "@skills/core";
import { guidanceOf, preview } from "@skills/core/internal";

// What the model reads of a call. It is one JSON object, so nothing in an output can pass for our own words.

const MOST_FALLBACKS = 3;
const SHORTEST_PREVIEW = 50;
const ADVICE = new Map([
  ["invalid_input", "Correct the arguments and call again."],
  ["approval_refused", "Do not call it again. Tell the user that it was not done."],
  ["paused", "Do not call it again. Tell the user that it waits for approval."],
]);

export interface Served {
  output: unknown;
  degraded: readonly Degradation[];
}

export function resultText(skill: Skill, { output, degraded }: Served, maxOutput: number): string {
  const json = JSON.stringify(output ?? null);
  const long = json.length > maxOutput;
  const fallbacks = degraded.slice(0, MOST_FALLBACKS).map(({ fallback, reason }) => ({ fallback, reason }));
  const notes = [
    long &&
      `The output has ${json.length} characters, so this is only a preview. To see the rest, ask for less at once.`,
    fallbacks.length > 0 && "A fallback gave this result, so it may be stale or partial. Say so.",
    guidanceOf(skill),
  ];
  return JSON.stringify({
    ...(long ? { preview: shortened(output, maxOutput) } : { output: output ?? null }),
    degraded: fallbacks.length > 0 ? fallbacks : undefined,
    note: notes.filter(Boolean).join(" ") || undefined,
  });
}

/** A value of the same shape, or, where no such value is short enough, the start of its text. */
function shortened(output: unknown, length: number): unknown {
  const text = preview(output, Math.max(length, SHORTEST_PREVIEW));
  return text.endsWith("…") ? text : JSON.parse(text);
}

export function errorText({ code, summary, retryable, skill }: SkillError): string {
  // The id that resumes a run is for the host alone.
  const told = code === "paused" ? `${skill} has not run yet.` : summary;
  return JSON.stringify({ error: { code, summary: told, retryable }, note: ADVICE.get(code) });
}
