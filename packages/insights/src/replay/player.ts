import {
  type Approve,
  type ChatReply,
  type ChatRequest,
  defineTool,
  type ErrorSummary,
  type Execute,
  type Model,
  SkillError,
  type Tool,
} from "@skills/core";
import { asPayload } from "@skills/core/internal";
import { type Difference, firstDifference, type Tolerance } from "./difference.js";
import { Pile } from "./pile.js";
import { flatten, type RecordedStep, type Recording } from "./recording.js";
import { revive, reviveError } from "./revive.js";

export interface Divergence {
  kind: "prompt" | "tool" | "network" | "shown" | "step" | "input" | "output" | "fallback" | "outcome";
  /** Such as `research_note > summary: output.title`. */
  where: string;
  message: string;
  recorded?: unknown;
  now?: unknown;
}

/** Answers a replay's model, tools, approvals and stood-in skills from a recording, and notes what was asked otherwise. */
export class Player {
  readonly divergences: Divergence[] = [];
  /** It was asked for something that the recording does not hold. */
  ranDry = false;
  readonly replies: Pile<Recording["replies"][number]>;
  readonly calls: Pile<Recording["calls"][number]>;
  readonly #results: Pile<RecordedStep>;
  readonly #approvals: Pile<RecordedStep>;
  readonly #recording: Recording;
  readonly #tolerance: Tolerance;

  constructor(recording: Recording, tolerance: Tolerance) {
    this.#recording = recording;
    this.#tolerance = tolerance;
    const steps = flatten(recording.steps);
    this.replies = new Pile(recording.replies, ({ skill }) => skill);
    this.calls = new Pile(recording.calls, ({ skill, tool, method }) => `${skill} ${tool} ${method}`);
    this.#results = new Pile(
      steps.filter(({ error }) => error?.code !== "approval_refused"),
      ({ skill }) => skill,
    );
    this.#approvals = new Pile(
      steps.filter(({ approved }) => approved !== undefined),
      ({ skill }) => skill,
    );
  }

  model(): Tool<Model> {
    const available = this.#recording.replies.length > 0;
    return defineTool({
      create: ({ skill }) => ({ available, chat: async (request) => this.#reply(skill, request, available) }),
    });
  }

  tool(tool: string): Tool {
    const methodOf =
      (skill: string, method: string) =>
      (...args: unknown[]) =>
        this.#call(skill, tool, method, args);
    return defineTool({
      safety_tags: this.#recording.calls.find((call) => call.tool === tool)?.safety_tags,
      create: ({ skill }) =>
        new Proxy(methodOf(skill, ""), {
          get: (_, name) => (typeof name === "symbol" || name === "then" ? undefined : methodOf(skill, name)),
        }),
    });
  }

  /** Undefined if the run had nobody to ask. Nothing can act in a replay, so a new question is approved. */
  approver(): Approve | undefined {
    const unasked = ({ error, approved, skill }: RecordedStep): boolean =>
      error?.code === "approval_refused" && error.skill === skill && approved === undefined;
    if (flatten(this.#recording.steps).some(unasked)) return undefined;
    return ({ skill, input }) => this.#approvals.take(skill, this.#unlike(input))?.approved ?? true;
  }

  /** Code that ends as the skill did. */
  standIn(skill: string): Execute {
    return (context, input) => {
      const step = this.#results.take(skill, this.#unlike(input));
      if (step?.error) {
        const { code, summary, retryable } = step.error;
        // The summary says already whether it may have acted.
        throw new SkillError(code, summary, { skill: step.error.skill ?? skill, retryable, acted: true });
      }
      if (step?.output === undefined)
        throw context.beforeEffect(
          this.#lacks("output", skill, "The recording holds no result for this call.", asPayload(input)),
        );
      const { fallback, reason } = step.fallbacks?.at(-1) ?? {};
      if (fallback) context.degrade(fallback, reason!);
      return revive(step.output);
    };
  }

  /** A recorded input is as it was given, and has no defaults. */
  #unlike(input: unknown): (step: RecordedStep) => unknown {
    const now = Object(asPayload(input));
    return (step) => firstDifference({ ...now, ...Object(step.input) }, now, this.#tolerance);
  }

  #reply(skill: string, { messages }: ChatRequest, available: boolean): ChatReply {
    if (!available) throw new SkillError("no_model", "No model is set up.");
    const prompt = asPayload(messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1));
    const differs = (each: { prompt?: unknown }): Difference | undefined =>
      each.prompt === undefined ? undefined : firstDifference({ prompt: each.prompt }, { prompt }, this.#tolerance);
    const recorded = this.replies.take(skill, differs);
    if (!recorded) throw this.#lacks("prompt", skill, "It asks the model more often than it did.", prompt);
    this.#note(
      "prompt",
      skill,
      "It asks the model something else. It got the recorded reply all the same.",
      differs(recorded),
    );
    if (recorded.error) throw errorOf(recorded.error);
    return revive(recorded.reply) as ChatReply;
  }

  #call(skill: string, tool: string, method: string, given: unknown[]): unknown {
    const args = asPayload(given);
    const name = method ? `${tool}.${method}` : tool;
    const differs = (each: { args?: unknown }): Difference | undefined =>
      firstDifference({ args: each.args }, { args }, this.#tolerance);
    const recorded = this.calls.take(`${skill} ${tool} ${method}`, differs);
    if (!recorded) throw this.#lacks("tool", skill, `It makes a call of ${name} that was not recorded.`, args);
    this.#note(
      "tool",
      skill,
      `It calls ${name} otherwise. It got the recorded result all the same.`,
      differs(recorded),
    );
    const end = (): unknown => {
      if (recorded.thrown) throw reviveError(recorded.thrown);
      return revive(recorded.result);
    };
    return recorded.sync ? end() : Promise.resolve().then(end);
  }

  #note(kind: Divergence["kind"], skill: string, message: string, found: Difference | undefined): void {
    if (found)
      this.divergences.push({
        kind,
        where: `${skill}: ${found.path.slice(1)}`,
        message,
        recorded: found.recorded,
        now: found.now,
      });
  }

  #lacks(kind: Divergence["kind"], where: string, message: string, now: unknown): SkillError {
    this.ranDry = true;
    this.divergences.push({ kind, where, message, now });
    return new SkillError("not_recorded", message);
  }
}

function errorOf({ code, summary, retryable }: ErrorSummary): SkillError {
  return new SkillError(code, summary, { retryable });
}
