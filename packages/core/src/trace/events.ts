import type { Degradation } from "../context.js";
import type { ErrorCode, ErrorSummary } from "../errors.js";
import type { Plan, SafetyTag } from "../manifest/manifest.js";
import type { ChatReply, Message } from "../model.js";
import type { Usage } from "../run/budget.js";

/** One step of a plan, without its values. */
export interface PlannedStep {
  id: string;
  skill: string;
  /** Each `$from`, by where it stands: `{ "with.title": "article.title", each: "hits" }`. */
  wires: Record<string, string>;
}

/** One thing that was wrong with a plan, at a path such as `steps[1].with.title`. */
export interface PlanFault {
  path: (string | number)[];
  message: string;
}

/** Users' data. Only a trace store gets it, and only when the host has set `payloads`. */
interface Carries<Payload> {
  payload?: Partial<Payload>;
  /** Why some or all of the payload is missing. */
  withheld?: "size" | "hook" | "unreadable";
}

/** `step` numbers a call within its leg of a run. Where it is optional, its absence means the run itself. */
export type EventBody =
  | { type: "run.start"; name: string; taskId: string; request?: string; resumes?: "approval" | "crash" }
  | { type: "run.end"; ms: number; usage: Usage; degraded: Degradation[]; error?: ErrorSummary }
  | { type: "skills.shown"; step?: number; skills: string[]; leftOut?: number }
  | { type: "skills.chosen"; step?: number; skills: string[]; by: "model" | "match" }
  | ({
      type: "step.start";
      step: number;
      parent?: number;
      id: string;
      skill: string;
      version: string;
      /** It may have a side effect. */
      acts?: true;
    } & Carries<{ input: unknown; config: Record<string, unknown> }>)
  | ({
      type: "step.end";
      step: number;
      ms: number;
      tokens: number;
      inputBytes?: number;
      outputBytes?: number;
      /** It ended in an earlier leg, and did not run again. */
      replayed?: true;
      /** The input did not fit the contract, so nothing ran. These are the paths of the fields at fault. */
      refused?: string[];
      error?: ErrorSummary;
    } & Carries<{ output: unknown }>)
  | { type: "approval"; step: number; approved: boolean }
  | { type: "fallback"; step?: number; fallback: string; reason: string; code?: ErrorCode }
  | ({
      type: "model";
      step?: number;
      ms: number;
      model?: string;
      inputTokens?: number;
      outputTokens?: number;
      error?: ErrorSummary;
      // The prompt is the messages that follow the model's own last one.
    } & Carries<{ prompt: Message[]; reply: ChatReply }>)
  | { type: "repair"; step?: number; reason: string }
  | { type: "mend"; step?: number; slip: string }
  | { type: "artifact"; step?: number; id: string; ref: string; bytes: number }
  | { type: "warning"; message: string }
  | RecordBody;

/** Events that only a trace store gets. */
export type RecordBody =
  | ({ type: "ask"; step?: number } & Carries<{
      request: string;
      history: unknown;
      scene: unknown;
      settings: Record<string, unknown>;
    }>)
  | ({ type: "answer"; step?: number } & Carries<{ output: unknown }>)
  | ({
      type: "plan";
      step?: number;
      by: "model" | "match" | "workflow";
      steps: PlannedStep[];
      /** The plan was refused, and nothing ran. */
      faults?: PlanFault[];
    } & Carries<{ plan: Plan }>)
  | ({
      type: "tool";
      step?: number;
      tool: string;
      /** Empty when the tool is itself a function. */
      method: string;
      ms: number;
      safety_tags?: readonly SafetyTag[];
      /** It answered without a promise. */
      sync?: true;
      error?: ErrorSummary;
      /** The skill used the tool in a way that a recording cannot play back. */
      opaque?: true;
    } & Carries<{ args: unknown[]; result: unknown; thrown: Record<string, unknown> }>);

/** What a listener hears holds names, sizes and short summaries, never a payload. */
export type RunEvent = EventBody & { traceId: string; at: number; caller?: string };
