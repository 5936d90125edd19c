import { lastEvals, type StoredEval } from "@skills/insights";
import type { StudioOptions } from "./options.js";
import type { Query } from "./query.js";
import type { EvalView } from "./views.js";

const MOST_MISSES = 100;

/** The cases are nearly all of a result's size, so only those that went wrong are sent. */
export async function evals({ evals: read = lastEvals }: StudioOptions, { skill }: Query): Promise<EvalView[]> {
  return (await read()).map(({ cases, ...result }) => {
    const misses = cases.filter((each) => wentWrong(each) && (!skill || each.skill === skill));
    return { ...result, caseCount: cases.length, missCount: misses.length, misses: misses.slice(0, MOST_MISSES) };
  });
}

function wentWrong({ expect, runs, called, succeeded = called, errors }: StoredEval["cases"][number]): boolean {
  return errors.length > 0 || (expect === "call" ? succeeded < runs : called > 0);
}
