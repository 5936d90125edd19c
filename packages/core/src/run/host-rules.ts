import type { Caller } from "../caller.js";
import { SkillError } from "../errors.js";
import { listingOf } from "../registry/catalogue.js";
import type { Entry } from "../registry/link.js";
import { type Disabled, readDisabled } from "./disabled.js";
import type { RunDefaults } from "./options.js";
import type { Reporter } from "./reporter.js";
import type { Scope } from "./scope.js";

const RULES = ["allow", "disabled", "beforeModelCall"] as const;
export type RuleName = (typeof RULES)[number];

/** What the host forbids in one run. The runtime's rules and the run's own both apply. */
export class HostRules {
  /** The run's own rules. They cannot be stored, so a resume must give them again. */
  readonly own: RuleName[];
  readonly modelHooks: NonNullable<RunDefaults["beforeModelCall"]>[];
  readonly #rules: NonNullable<RunDefaults["allow"]>[];
  readonly #disabled: Disabled[];
  readonly #run: { caller: Caller | undefined; reporter: Reporter };

  constructor(run: { caller: Caller | undefined; reporter: Reporter }, defaults: RunDefaults, options: RunDefaults) {
    this.#run = run;
    this.own = RULES.filter((name) => options[name] !== undefined);
    this.modelHooks = [defaults.beforeModelCall, options.beforeModelCall].filter((hook) => hook !== undefined);
    this.#rules = [defaults.allow, options.allow].filter((rule) => rule !== undefined);
    this.#disabled = [defaults.disabled, options.disabled].filter((list) => list !== undefined);
  }

  get allowAll(): boolean {
    return this.#rules.length === 0;
  }

  /** Whether this caller may run the skill. */
  allow(entry: Entry): boolean {
    return this.#rules.every((rule) => {
      const verdict: unknown = rule(listingOf(entry), this.#run.caller);
      if (!(verdict instanceof Promise)) return verdict === true;
      verdict.catch(() => {});
      throw new SkillError("invalid_options", "allow must answer at once. Look the caller's rights up before the run.");
    });
  }

  /** The disabled list as it is now. */
  async disabled(scope: Scope): Promise<readonly string[]> {
    if (this.#disabled.length === 0) return [];
    const warn = (fault: string): void => this.#run.reporter.warn("The disabled list has a fault", fault);
    return (await scope.race(Promise.all(this.#disabled.map((list) => readDisabled(list, warn))))).flat();
  }
}
