import { listOf, oneLine, preview } from "@skills/core/internal";
import type { Divergence, Replay } from "@skills/insights";
import type { Contents } from "@skills/insights/internal";
import { columns, counted } from "./layout.js";
import { printable } from "./terminal.js";
import { sizeText } from "./trace-units.js";

const MOST_SHOWN = 10;

export function replayText({ divergences, ran, stoodIn }: Replay): string {
  const count = divergences.length;
  const lines = [
    `Ran today's: ${listOf(ran) || "no skill"}`,
    ...stoodIn.map(({ skill, why }) => `Not run: ${skill} gave its recorded result, because ${why}.`),
    count === 0 ? "It does just what the recorded run did." : `It diverges in ${counted(count, "place")}:`,
    ...divergences.slice(0, MOST_SHOWN).flatMap(divergenceLines),
    ...(count > MOST_SHOWN ? [`and ${count - MOST_SHOWN} more, which --json lists.`] : []),
  ];
  return printable(lines.join("\n"));
}

function divergenceLines({ where, message, recorded, now }: Divergence, at: number): string[] {
  const side = (label: string, value: unknown): string =>
    `     ${label} ${value === undefined ? "nothing" : preview(value, 300)}`;
  const sides =
    recorded === undefined && now === undefined ? [] : [side("recorded:", recorded), side("now:     ", now)];
  return [`  ${at + 1}. ${oneLine(`${where}. ${message}`)}`, ...sides];
}

export function contentsText(file: string, { items, addresses }: Contents): string {
  const rows = columns(items.map(({ what, bytes, preview: start }) => [oneLine(what), sizeText(bytes), start]));
  return [
    `${file} will hold this data in full. Keys are hidden, but personal data is not:`,
    ...rows.map((row) => `  ${row}`),
    ...(addresses.length > 0 ? [`Mail addresses in it: ${listOf(addresses)}`] : []),
  ].join("\n");
}
