// What holds for a call, whichever way it comes in. It needs no test runner, so that it also runs in other projects.
import assert from "node:assert/strict";
import { takeLedger } from "./shop.js";

/** What the client, or for an adapter the model, learns of a call. */
export interface Answer {
  output?: unknown;
  degraded?: { fallback: string; reason: string }[];
  error?: { code: string; summary?: string; message?: string };
}

/** Calls a skill of the shop. `approves` is the person's answer, if they are asked. */
export type WayIn = (skill: string, input: object, approves: boolean) => Promise<Answer>;

interface Case {
  call: Parameters<WayIn>;
  output?: unknown;
  degraded?: [fallback: string, reason: string];
  error?: [code: string, text: RegExp];
  ledger: string[];
}

const CASES: Record<string, Case> = {
  "a good call gives its output, with defaults applied": {
    call: ["price", { tins: 2 }, false],
    output: { tea: "龙井", yuan: 16, wrap: false },
    ledger: ["priced"],
  },
  "bad input names each field and its fix, and runs nothing": {
    call: ["price", { tins: 0, warp: true }, false],
    error: ["invalid_input", /warp is not a known field.*tins is 0, but must be an integer of at least 1/],
    ledger: [],
  },
  "a timeout stops the skill and runs its cleanup": {
    call: ["stall", {}, false],
    error: ["timeout", /stall took longer than its timeout of 1s/],
    ledger: ["stopped"],
  },
  "a refused side effect does not happen": {
    call: ["order", { tins: 3 }, false],
    error: ["approval_refused", /order did not run/],
    ledger: [],
  },
  "an approved side effect happens once": {
    call: ["order", { tins: 3 }, true],
    output: { placed: true },
    ledger: ["ordered 3"],
  },
  "a degraded result says so, and why": {
    call: ["stock", {}, false],
    output: { tins: 40 },
    degraded: ["source:estimate", "The depot is down."],
    ledger: [],
  },
};

/** Each test's name, and the test. Run them one at a time, as they share the ledger of the shop in `folder`. */
export const CONTRACT = Object.entries(CASES).map(([name, expected]) => {
  async function check(wayIn: WayIn, folder: string): Promise<void> {
    const { output, degraded = [], error } = await wayIn(...expected.call);
    const ledger = takeLedger(folder);
    assert.equal(error?.code, expected.error?.[0], JSON.stringify(error));
    if (expected.error) assert.match(error!.summary ?? error!.message!, expected.error[1]);
    assert.deepEqual(output, expected.output);
    assert.deepEqual(
      degraded.flatMap(({ fallback, reason }) => [fallback, reason]),
      expected.degraded ?? [],
    );
    assert.deepEqual(ledger, expected.ledger);
  }
  return [name, check] as const;
});
