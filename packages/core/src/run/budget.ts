import { SkillError } from "../errors.js";
import type { ChatReply } from "../model.js";

export interface BudgetLimits {
  /** Attempts at skills, and repairs of a model's reply. Default: 1,000. */
  steps: number;
  /** Tokens in and out, over all models. Default: 1,000,000. */
  tokens: number;
  /** Sub-agents inside one another. Default: 3. */
  depth: number;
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
  readonly #models: Map<string, ModelUsage>;
  #steps: number;
  #tokens: number;
  #reserved = 0;
  readonly #waiting: (() => void)[] = [];

  constructor({ steps = 1000, tokens = 1_000_000, depth = 3 }: Partial<BudgetLimits>, spent?: Usage) {
    this.#limits = { steps, tokens, depth };
    this.#models = new Map(spent && Object.entries(spent.models));
    this.#steps = spent?.steps ?? 0;
    this.#tokens = spent?.tokens ?? 0;
  }

  /** The limits as JSON can hold them. */
  get finiteLimits(): Partial<BudgetLimits> {
    const limits = Object.entries(this.#limits);
    return Object.fromEntries(limits.map(([kind, limit]) => [kind, Math.min(limit, Number.MAX_SAFE_INTEGER)]));
  }

  checkDepth(depth: number): void {
    if (depth <= this.#limits.depth) return;
    const message = `Sub-agents are nested more than ${this.#limits.depth} deep. Raise budget.depth, or delegate less.`;
    throw new SkillError("budget_exceeded", message);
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
