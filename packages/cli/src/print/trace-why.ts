import { oneLine } from "@skills/core/internal";
import type { Ranked, WhyNotCalled } from "@skills/insights";
import { columns, section } from "./layout.js";
import { printable } from "./terminal.js";

export function whyNotText(found: WhyNotCalled): string {
  const { request, loaded, obstacles, ranked, offered, places, shown, outrankedBy, lacks, conclusion, warnings } =
    found;
  const rank = ranked
    ? `${ranked.rank} of ${offered}, with score ${ranked.score.toFixed(2)} for: ${wordsOf(ranked)}`
    : `none, of ${offered}`;
  const standing = [`Rank: ${rank}`, `Shown to the model: ${shown ? "yes" : "no"}, in ${places} places`];
  const rivals = columns(outrankedBy.map((each) => [`${each.rank}.`, each.name, each.score.toFixed(2), wordsOf(each)]));
  const lines = [
    `Request: ${oneLine(request)}`,
    `Loaded: ${loaded ? "yes" : "no"}`,
    ...(loaded ? [] : obstacles.map((line) => `  ${line}`)),
    ...(loaded && obstacles.length === 0 ? standing : []),
    ...section("Outranked by:", rivals),
    ...section("Its description:", lacks),
    ...warnings.map((warning) => `Warning: ${warning}`),
  ];
  return printable([...lines, "", conclusion].join("\n"));
}

function wordsOf({ why: { terms, supplies } }: Ranked): string {
  const words = [...new Set(Object.values(terms).flat())].join(", ");
  return words || (supplies ? `what it supplies to ${supplies.skill}` : "its meaning");
}
