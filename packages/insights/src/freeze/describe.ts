// A frozen workflow's own fields. They come from its skills' manifests, and never from a request.
import { milliseconds } from "@skills/core/internal";
import type { Frozen, Move } from "./types.js";

/** An `each` gets the time of this many calls in a row. */
const ITEMS = 10;
const LONGEST_MS = 24 * 60 * 60 * 1000;

type Fields = Pick<Frozen["workflow"], "description" | "safety_tags" | "timeout">;

export function describePath(moves: readonly Move[], answeredBy: readonly string[]): Fields {
  const words = (name: string): string => name.replaceAll("_", " ");
  const tasks = moves.map(({ listing, each }) => words(listing.skill.name) + (each ? " for each item" : ""));
  const need = moves.length > 1 ? `all of these together: ${tasks.join(", then ")}` : tasks[0];
  const ms = moves.reduce(
    (sum, { listing, each }) => sum + milliseconds(listing.skill.timeout) * (each ? ITEMS : 1),
    0,
  );
  return {
    description: [
      `Use when the request needs ${need}.`,
      `Returns the result of ${answeredBy.map(words).join(" and ")}.`,
      `Do not use ${moves.length > 1 ? "when only some of these steps are wanted" : "for a single item"}.\n`,
    ].join("\n"),
    safety_tags: [...new Set(moves.flatMap(({ listing }) => listing.safety_tags))].sort(),
    timeout: `${Math.ceil(Math.min(ms, LONGEST_MS) / 1000)}s`,
  };
}
