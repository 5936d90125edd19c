import { clip } from "@skills/core/internal";
import type { Changes, Pair } from "./compare.js";
import type { EvalCase } from "./types.js";

/** A fall of so many places counts, wherever on the list it happens. */
const STEEP = 3;
/** Twice the score. A word that one more skill holds loses less than that, even in a catalogue of three. */
const CLEAR_GAP = 0.5;

/**
 * Any edit shifts the weight of words for all skills, which may swap two that nobody touched. Only that is noise:
 * a loss is a regression if an edited skill is party to it, if it is too large for a swap, or if nothing was edited.
 * `edited` also holds the skills that are new or gone.
 */
export function compareRanks(pairs: readonly Pair[], size: number, edited: ReadonlySet<string>): Changes {
  const changes: Changes = { regressions: [], slips: [], improved: 0 };
  for (const { before, now } of pairs) {
    const { skill, file, line } = now;
    const { rank, ahead, gap } = now.place!;
    const isOwnLoss = edited.size === 0 || edited.has(skill);
    const add = (isReal: boolean, text: string): number =>
      changes[isReal ? "regressions" : "slips"].push({ skill, file, line, message: `${skill} ${text}` });

    if (now.expect === "no_call") {
      if (now.called < before.called!) changes.improved++;
      if (now.called > before.called!)
        add(isOwnLoss || -gap > CLEAR_GAP, `now ranks first for ${quoted(now)}, which should not call it.`);
      continue;
    }
    const [was, is] = [Math.min(before.rank ?? Infinity, size + 1), rank ?? size + 1];
    if (is < was) changes.improved++;
    if (is <= was) continue;
    const thief = ahead.find((name) => edited.has(name));
    const counts = was === 1 || rank === null || is - was >= STEEP;
    const isClear = is - was >= STEEP || (was === 1 && gap > CLEAR_GAP);
    const rival = thief ? `, behind ${thief}, which is new or edited` : ahead[0] ? `, behind ${ahead[0]}` : "";
    add(
      counts && (isClear || thief !== undefined || isOwnLoss),
      `fell from rank ${was} ${rank === null ? "off the list" : `to ${rank}`} for ${quoted(now)}${rival}.`,
    );
  }
  return changes;
}

export function quoted({ request }: Pick<EvalCase, "request">): string {
  return `"${clip(request.replace(/\s+/g, " "), 70)}"`;
}
