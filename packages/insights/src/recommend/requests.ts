import { type RunFilter, type Skill, SkillError, type TraceStore } from "@skills/core";
import { clip } from "@skills/core/internal";

const MOST_DISTINCT = 1_000_000;
const LONGEST = 1000;

export interface LoggedRequest {
  text: string;
  count: number;
  /** How often each tool or skill was called for it. */
  calls?: Map<string, number>;
}

/** The distinct requests of some logs. */
export class Requests {
  readonly #byText = new Map<string, LoggedRequest>();

  /** With a count of 0, it only notes more calls for a request that is here already. */
  add(given: string, calls: Iterable<string> = [], count = 1): void {
    // The copy lets go of the long line that a slice would keep alive.
    const text = Buffer.from(
      clip(
        given
          .trim()
          .slice(0, 4 * LONGEST)
          .normalize()
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim(),
        LONGEST,
      ),
    ).toString();
    if (!text) return;
    if (!this.#byText.has(text)) {
      if (this.#byText.size === MOST_DISTINCT)
        throw new SkillError("invalid_input", "The logs hold over 1,000,000 distinct requests. Give a part of them.");
      this.#byText.set(text, { text, count: 0 });
    }
    const request = this.#byText.get(text)!;
    request.count += count;
    for (const name of new Set(calls)) (request.calls ??= new Map()).set(name, (request.calls.get(name) ?? 0) + 1);
  }

  /** Adds the stored runs of `ask`, and gives the number of those that kept no request. */
  async addTraces(traces: TraceStore, skills: readonly Skill[], filter: RunFilter = {}): Promise<number> {
    const needs = new Map(skills.map(({ name, dependencies }) => [name, dependencies]));
    const runs = await traces.list({ ...filter, skill: "ask", limit: Infinity });
    for (const { request = "", calls, status } of runs) {
      const called = status === "done" ? calls.filter((call) => call.status === "done").map(({ skill }) => skill) : [];
      // A summary also lists what the chosen skills called in their turn.
      const inner = new Set(called.flatMap((name) => needs.get(name) ?? []));
      this.add(
        request,
        called.filter((name) => !inner.has(name)),
      );
    }
    return runs.filter(({ request }) => !request).length;
  }

  [Symbol.iterator](): Iterator<LoggedRequest> {
    return this.#byText.values();
  }
}
