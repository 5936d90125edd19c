import { type ChatReply, type ChatRequest, isRecord, type Model, type RunEvent, SkillError } from "@skills/core";
import { messageOf, tryParse } from "@skills/core/internal";
import { mismatchOf } from "./expectation.js";
import type { EvalCase } from "./types.js";

/** Watches the agent serve one request, and ends the run once the outcome is known. */
export class Attempt {
  /** The skills that the model asked for, in order, also where their arguments were refused. */
  readonly chosen = new Set<string>();
  shown = false;
  /** Why the attempt had no fair try. */
  error: string | undefined;
  readonly #case: EvalCase;
  readonly #isSkill: (name: string) => boolean;
  /** What the case's skill was given, each time that its contract accepted a call. */
  readonly #inputs: unknown[] = [];
  #refusal: string | undefined;
  #asked = false;

  constructor(one: EvalCase, isSkill: (name: string) => boolean) {
    this.#case = one;
    this.#isSkill = isSkill;
  }

  get called(): boolean {
    return this.chosen.has(this.#case.skill);
  }

  /** Why the skill's calls were no success. Undefined if one was. */
  get fault(): string | undefined {
    if (this.#inputs.length === 0) return this.#refusal ?? "The call never reached the skill.";
    const mismatches = this.#inputs.map((input) => this.#case.with && mismatchOf(this.#case.with, input));
    return mismatches.every(Boolean) ? mismatches[0] : undefined;
  }

  ran(skill: string, input: unknown): void {
    this.chosen.add(skill);
    if (skill === this.#case.skill) this.#inputs.push(input);
  }

  readonly hear = (event: RunEvent): void => {
    if (event.type === "skills.shown") this.shown ||= event.skills.includes(this.#case.skill);
    if (event.type === "skills.chosen") for (const skill of event.skills) this.chosen.add(skill);
    if (event.type === "repair" && this.called) this.#refusal ??= event.reason;
    if (event.type === "step.end" && event.error?.skill === this.#case.skill) this.#refusal ??= event.error.summary;
    // As when the embedder is down, and the model gets another list than it would have.
    if (event.type === "warning" && event.message.startsWith("The shortlist")) this.error ??= event.message;
  };

  /** A call to another skill settles nothing, since the right one may still follow. */
  async chat(model: Model, request: ChatRequest): Promise<ChatReply> {
    const settled = this.#case.expect === "call" ? this.#inputs.length > 0 : this.called;
    if (settled) throw new SkillError("settled", "The outcome is known.");
    this.#asked = true;
    const reply = await model.chat(request);
    if (reply.fallback) throw new SkillError("model_error", `The fallback model answered, because ${reply.fallback}.`);
    for (const call of reply.message.toolCalls ?? [])
      for (const name of [call.name, ...plannedIn(call)]) if (this.#isSkill(name)) this.chosen.add(name);
    return reply;
  }

  /** Only what the model itself did wrong is a miss. Any other failure is the harness's. */
  failed(thrown: unknown): void {
    const ofTheModel = ["settled", "invalid_model_output", "repeated_call", "budget_exceeded"];
    if (!this.#asked || !ofTheModel.includes(Object(thrown).code))
      this.error ??= messageOf(thrown).replace(/ Done so far: .*$/, "");
  }
}

function plannedIn({ name, arguments: text }: { name: string; arguments: string }): string[] {
  // The agent may still mend what is not JSON, and then says which skills it holds.
  const steps: unknown = name === "plan" && Object(tryParse(text)).steps;
  return Array.isArray(steps) ? steps.filter(isRecord).map(({ skill }) => String(skill)) : [];
}
