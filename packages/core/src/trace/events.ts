import type { Degradation } from "../context.js";
import type { ErrorCode, ErrorSummary } from "../errors.js";
import type { Usage } from "../run/budget.js";

/** `step` numbers a call within its run. Where it is optional, its absence means the run itself. */
export type EventBody =
  | { type: "run.start"; name: string; taskId: string; request?: string; resumes?: string }
  | { type: "run.end"; ms: number; usage: Usage; degraded: Degradation[]; error?: ErrorSummary }
  | { type: "skills.shown"; step?: number; skills: string[]; leftOut?: number }
  | { type: "skills.chosen"; step?: number; skills: string[]; by: "model" | "match" }
  | { type: "step.start"; step: number; parent?: number; id: string; skill: string; version: string }
  | {
      type: "step.end";
      step: number;
      ms: number;
      tokens: number;
      inputBytes?: number;
      outputBytes?: number;
      /** It ended before the run paused, and did not run again. */
      replayed?: true;
      error?: ErrorSummary;
    }
  | { type: "approval"; step: number; approved: boolean }
  | { type: "fallback"; step?: number; fallback: string; reason: string; code?: ErrorCode }
  | {
      type: "model";
      step?: number;
      ms: number;
      model?: string;
      inputTokens?: number;
      outputTokens?: number;
      error?: ErrorSummary;
    }
  | { type: "repair"; step?: number; reason: string }
  | { type: "mend"; step?: number; slip: string }
  | { type: "artifact"; step?: number; id: string; ref: string; bytes: number }
  | { type: "warning"; message: string };

/** Events hold names, sizes and short summaries, never an input or an output. */
export type RunEvent = EventBody & { traceId: string; at: number; caller?: string };
