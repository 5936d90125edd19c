// A small catalogue that uses every store: `look_up` is cached, `dossier` stores an artifact, and `send` pauses.
import { join } from "node:path";
import {
  type Clock,
  createFileApprovals,
  createFileStore,
  createTraceFiles,
  defineSkill,
  type RuntimeOptions,
  type TraceStore,
} from "@skills/core";

/** Its deadlines are far off, so that a busy machine does not pass for a store that hangs. */
export const patientClock: Clock = {
  now: Date.now,
  after(ms, callback) {
    const timer = setTimeout(callback, ms * 100);
    return () => clearTimeout(timer);
  },
};

export function storesIn(home: string): RuntimeOptions["stores"] & { traces: TraceStore } {
  return {
    artifacts: createFileStore(join(home, "artifacts")),
    cache: createFileStore(join(home, "cache")),
    approvals: createFileApprovals(join(home, "approvals")),
    traces: createTraceFiles(join(home, "traces")),
  };
}

/** Long enough to become an artifact. */
export function recordOf(caller: unknown, text: string): string {
  return `<${caller}> ${text} `.repeat(300);
}

/** `upstream` is awaited by each look-up, and may fail it. */
export function shop(upstream: (caller: unknown) => unknown): RuntimeOptions["skills"] {
  const parameters = { text: { type: "string" } } as const;
  return [
    defineSkill<{ text: string }, string>({
      name: "look_up",
      description: "Looks up a record.",
      parameters,
      fallback: [{ cache: "1h" }],
      execute: async ({ caller }, { text }) => (await upstream(caller), recordOf(caller, text)),
    }),
    defineSkill<{ text: string }, unknown>({
      name: "dossier",
      description: "Files a record.",
      parameters,
      dependencies: ["look_up"],
      execute: async (context, input) => (await context.run("look_up", input), { ref: context.memo.look_up!.ref }),
    }),
    defineSkill<{ text: string }, string>({
      name: "send",
      description: "Sends a message.",
      parameters,
      safety_tags: ["sends_message"],
      execute: ({ caller }, { text }) => `<${caller}> sent ${text}`,
    }),
  ];
}

export function outage(): never {
  throw new Error("The upstream is down.");
}
