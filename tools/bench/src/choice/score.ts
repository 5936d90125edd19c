import { isDeepStrictEqual } from "node:util";
import { argumentsMatch, type ReferenceCall } from "./match.js";
import type { Ran } from "./skills.js";

export interface Score {
  /** All the needed skills ran, and no other. */
  choice: boolean;
  /** The first skill that ran is a needed one. */
  firstChoice: boolean;
  /** How many reference calls were made with the right arguments. */
  rightCalls: number;
  /** Every reference call was made, and no other call. Making the same call again is counted in `repeats` instead. */
  allRight: boolean;
  repeats: number;
}

export function score(ran: Ran[], calls: ReferenceCall[]): Score {
  const needed = new Set(calls.map(({ skill }) => skill));
  const fresh = ran.filter((run, at) => !ran.slice(0, at).some((earlier) => isDeepStrictEqual(earlier, run)));
  const rightCalls = mostPairs(ran, calls);
  return {
    choice: isDeepStrictEqual(new Set(ran.map(({ skill }) => skill)), needed),
    firstChoice: ran.length > 0 && needed.has(ran[0]!.skill),
    rightCalls,
    allRight: rightCalls === calls.length && mostPairs(fresh, calls) === fresh.length,
    repeats: ran.length - Math.max(fresh.length, rightCalls),
  };
}

/** One run may suit two references, so taking the first that fits could undercount. There are few enough to try all. */
function mostPairs(ran: Ran[], [call, ...rest]: ReferenceCall[]): number {
  if (!call) return 0;
  const paired = ran.map(({ skill, input }, at) =>
    skill === call.skill && argumentsMatch(input, call) ? 1 + mostPairs(ran.toSpliced(at, 1), rest) : 0,
  );
  return Math.max(mostPairs(ran, rest), ...paired);
}
