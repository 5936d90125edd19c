import { shareInterval, signTest } from "../choice/statistics.js";
import type { Trial } from "./trials.js";

const isChinese = ({ request }: Trial): boolean => /\p{sc=Han}/u.test(request);

/** A Markdown table over the cases that were asked both ways. */
export function reportOf(trials: readonly Trial[]): string {
  const pairs = trials.flatMap((kept) => {
    const cut = trials.find(
      ({ variant, skill, request }) => variant === "without" && skill === kept.skill && request === kept.request,
    );
    return kept.variant === "with" && cut ? { kept, cut } : [];
  });
  const rows = Object.entries({ "False calls": "no_call", "True calls": "call" }).flatMap(([measure, expect]) =>
    Object.entries({ "": undefined, ", English": false, ", Chinese": true }).flatMap(([language, chinese]) => {
      const own = pairs.filter(
        ({ kept }) => kept.expect === expect && (chinese ?? isChinese(kept)) === isChinese(kept),
      );
      if (own.length === 0) return [];
      const count = (test: (pair: (typeof own)[number]) => boolean): number => own.filter(test).length;
      const onlyWith = count(({ kept, cut }) => kept.called && !cut.called);
      const onlyWithout = count(({ kept, cut }) => cut.called && !kept.called);
      const shares = (["kept", "cut"] as const).map((side) =>
        shareText(
          count((pair) => pair[side].called),
          own.length,
        ),
      );
      return [
        [measure + language, own.length, ...shares, onlyWith, onlyWithout, signTest(onlyWith, onlyWithout).toFixed(3)],
      ];
    }),
  );
  const head = ["", "Pairs", "With the sentences", "Without", "Only with", "Only without", "p (sign test)"];
  const table = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`${trials[0]?.setup ?? "No results"}: ${pairs.length} pairs, first turn only.`, "", ...table].join("\n");
}

function shareText(hits: number, trials: number): string {
  const [share, low, high] = [hits / trials, ...shareInterval(hits, trials)].map((value) => Math.round(100 * value));
  return `${share}% (${low}-${high})`;
}
