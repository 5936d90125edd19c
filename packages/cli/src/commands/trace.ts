import { type Arguments, refuseExtras } from "../arguments.js";
import type { CommandEntry, Outcome } from "../command.js";
import { FILTERS, TRACE, TRACE_ACTIONS } from "../menu/trace.js";

export default async function trace(given: Arguments): Promise<Outcome> {
  const [first = ""] = given.words;
  const isGiven = (flag: string): boolean => given.value(flag) !== undefined;
  const named = Object.hasOwn(TRACE_ACTIONS, first);
  const implied = !first && [...Object.keys(FILTERS), "limit"].some(isGiven) ? "list" : "show";
  const action: CommandEntry = TRACE_ACTIONS[named ? (first as keyof typeof TRACE_ACTIONS) : implied];
  // A filter that was quietly ignored would pass for one that was applied.
  const misplaced = Object.keys(TRACE.trace!.flags).filter(
    (flag) => isGiven(flag) && !Object.hasOwn(action.flags, flag),
  );
  const own = {
    ...given,
    words: given.words.slice(named ? 1 : 0),
    unknown: [...given.unknown, ...misplaced.map((flag) => `--${flag} here`)],
  };
  refuseExtras(own, action.words!, `Usage: agent-skills ${action.usage}`);
  return (await action.load()).default(own);
}
