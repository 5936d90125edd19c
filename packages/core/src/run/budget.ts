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

  /** Throws if there are none. A call's cost is known only after it, so the last one may overdraw. */
  tokensLeft(): number {
    if (this.#tokens >= this.#limits.tokens) throw this.#exceeded("tokens");
    return this.#limits.tokens - this.#tokens;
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
