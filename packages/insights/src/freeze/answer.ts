import type { JsonSchema } from "@skills/core";
import { NewRoot } from "./schemas.js";
import { wiresIn } from "./slots.js";
import { partOf, type Place, placesFor, referenceTo, type Source, undeclaredField } from "./sources.js";
import type { RecordedRun } from "./types.js";
import { varies } from "./values.js";
import type { WiredStep } from "./wire-step.js";

/**
 * What every plan answered with, if that was one reference. Otherwise the output of each step that no other uses, or
 * that an answer named. A model's own wording is never kept, as it may quote the user.
 */
export function answerOf(
  runs: readonly RecordedRun[],
  steps: readonly WiredStep[],
  sources: readonly Source[],
  fields: readonly string[],
): { answer: unknown; output: JsonSchema; from: string[] } {
  const answers = runs.map(({ answer }) => answer);
  const named = placesFor(
    answers.flatMap(({ hints }) => hints),
    sources,
  );
  const isAgreed =
    answers[0]!.whole &&
    !varies(answers) &&
    named.length === 1 &&
    !undeclaredField(named[0]!, { run: 0, call: 0 }, fields);
  const used = new Set(wiresIn(steps).map(({ $from }) => /^[^.[]+/.exec($from)![0]));
  const places: Place[] = isAgreed
    ? named
    : sources
        .filter((source) => !used.has(source.id) || named.some((place) => place.source === source))
        .map((source) => ({ source, fields: [] }));

  const root = new NewRoot();
  const from = places.map(({ source }) => source.id);
  const byStep = <T>(make: (place: Place) => T): Record<string, T> =>
    Object.fromEntries(places.map((place) => [place.source.id, make(place)]));
  const [references, properties] = [
    byStep((place) => ({ $from: referenceTo(place) })),
    byStep((place) => root.adopt(partOf(place))),
  ];
  if (from.length === 1) return { answer: references[from[0]!], output: root.finish(properties[from[0]!]!), from };
  return { answer: references, output: root.finish({ type: "object", properties, required: from }), from };
}
