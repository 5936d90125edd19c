import type { Context, Script } from "node:vm";

let runner: { script: Script; context: Context } | undefined;

/** What `work` gives, or undefined if it took over `ms`. Unlike a timer, this interrupts a loop or a pattern. */
export function beforeDeadline<T extends object>(ms: number, work: () => T): T | undefined {
  const vm = process.getBuiltinModule("node:vm");
  const { script, context } = (runner ??= { script: new vm.Script("work()"), context: vm.createContext() });
  context.work = work;
  try {
    return script.runInContext(context, { timeout: Math.ceil(ms) });
  } catch (error) {
    if (Object(error).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return undefined;
  } finally {
    context.work = undefined;
  }
}
