import type { Context } from "../context.js";
import type { SkillError } from "../errors.js";
import { own } from "../json.js";
import type { Executor } from "../skill.js";

/** All that the runtime asks of a skill's code. Each runs where the code is: in the host, or in a process of its own. */
const USES = {
  execute: (executor: Executor, source: string | undefined, context: Context, input: unknown): unknown =>
    (source ? own(executor.sources, source)! : executor.default)(context, input),

  /** Undefined if the skill has no `narrow`. */
  narrow: async ({ narrow }: Executor, input: unknown, error: SkillError): Promise<{ input: unknown } | undefined> =>
    narrow && { input: await narrow(input, error) },

  traits(
    executor: Executor,
    source: string,
    config: Context["config"],
    input: unknown,
  ): { applies: boolean; cacheable?: boolean } {
    const { applies, cacheable } = own(executor.sources, source)!;
    return { applies: !applies || Boolean(applies(config, input)), cacheable };
  },
};

export type Use = keyof typeof USES;
export type ArgumentsOf<U extends Use> = Parameters<(typeof USES)[U]> extends [Executor, ...infer Rest] ? Rest : never;

/** A skill's code, ready to be used. */
export type Code = <U extends Use>(
  use: U,
  ...args: ArgumentsOf<U>
) => ReturnType<(typeof USES)[U]> | Promise<Awaited<ReturnType<(typeof USES)[U]>>>;

export function codeOf(executor: Executor): Code {
  return (use, ...args) => Reflect.apply(USES[use], undefined, [executor, ...args]);
}
