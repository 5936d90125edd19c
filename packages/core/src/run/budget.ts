import { SkillError } from "../errors.js";
import type { ChatReply } from "../model.js";

export interface BudgetLimits {
  /** Attempts at skills, and repairs of a model's reply. Default: 1,000. */
  steps: number;
  /** Tokens in and out, over all models. Default: 1,000,000. */
  tokens: number;
}

export interface ModelUsage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

export interface Usage {
  steps: number;
  tokens: number;
  models: Record<string, ModelUsage>;
}

/** What one run has spent, with everything nested in it. */
export class Budget {
  readonly #limits: BudgetLimits;
  readonly #models = new Map<string, ModelUsage>();
  #steps = 0;
  #tokens = 0;
  #reserved = 0;
  readonly #waiting: (() => void)[] = [];

  constructor({ steps = 1000, tokens = 1_000_000 }: Partial<BudgetLimits>) {
    this.#limits = { steps, tokens };
  }

  get usage(): Usage {
    return { steps: this.#steps, tokens: this.#tokens, models: Object.fromEntries(this.#models) };
  }

  spendStep(): void {
    if (this.#steps >= this.#limits.steps) throw this.#exceeded("steps");
    this.#steps++;
  }

  /**
   * Sets tokens aside for one model call, and says how long its reply may be. Near the limit it waits for the calls
   * in flight, so that only the last call of a run can overdraw, and only by its prompt.
   */
  async reserve(prompt: number, reply: number): Promise<{ maxTokens: number; release(): void }> {
    const left = (): number => this.#limits.tokens - this.#tokens - this.#reserved;
    while (this.#reserved > 0 && left() < prompt + reply)
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    if (left() <= 0) throw this.#exceeded("tokens");
    const maxTokens = Math.min(reply, left());
    const held = Number.isFinite(left()) ? prompt + maxTokens : 0;
    this.#reserved += held;
    const release = (): void => {
      this.#reserved -= held;
      for (const wake of this.#waiting.splice(0)) wake();
    };
    return { maxTokens, release };
  }

  spendTokens({ model, usage }: ChatReply): void {
    const before = this.#models.get(model) ?? { calls: 0, inputTokens: 0, outputTokens: 0 };
    this.#models.set(model, {
      calls: before.calls + 1,
      inputTokens: before.inputTokens + usage.inputTokens,
      outputTokens: before.outputTokens + usage.outputTokens,
    });
    this.#tokens += usage.inputTokens + usage.outputTokens;
  }

  #exceeded(kind: keyof BudgetLimits): SkillError {
    const message = `The run has spent its budget of ${this.#limits[kind]} ${kind}. Raise budget.${kind}, or ask for less.`;
    return new SkillError("budget_exceeded", message);
  }
}
