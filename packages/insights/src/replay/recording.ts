import type { ChatReply, ErrorSummary, Message, SafetyTag } from "@skills/core";

/** Raise it when a recording changes form, and keep reading the old one. */
export const FORMAT = 1;

export interface RecordedStep {
  id: string;
  skill: string;
  version: string;
  input?: unknown;
  output?: unknown;
  error?: ErrorSummary;
  fallbacks?: { fallback: string; reason: string }[];
  approved?: boolean;
  steps?: RecordedStep[];
}

export interface RecordedReply {
  /** `agent` for the run's own agent. */
  skill: string;
  prompt?: Message[];
  reply?: ChatReply;
  error?: ErrorSummary;
}

export interface RecordedCall {
  skill: string;
  tool: string;
  method: string;
  safety_tags?: readonly SafetyTag[];
  sync?: true;
  args?: unknown[];
  result?: unknown;
  thrown?: Record<string, unknown>;
}

/** All that a replay needs of a run, as plain JSON. It holds the run's payloads. */
export interface Recording {
  v: typeof FORMAT;
  traceId: string;
  taskId: string;
  caller?: string;
  at: number;
  ms: number;
  /** The skill that was run, or `ask`. */
  name: string;
  ask?: { request: string; history?: unknown; scene?: unknown; settings?: Record<string, unknown> };
  /** The skills that were both shown and chosen. */
  chosen: string[];
  config: Record<string, Record<string, unknown>>;
  steps: RecordedStep[];
  replies: RecordedReply[];
  calls: RecordedCall[];
  /** The skills whose code cannot run against this recording, and why. */
  unplayable: Record<string, string>;
  output?: unknown;
  error?: ErrorSummary;
}

export function flatten(steps: readonly RecordedStep[] = []): RecordedStep[] {
  return steps.flatMap((step) => [step, ...flatten(step.steps)]);
}
