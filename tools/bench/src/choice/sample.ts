import { createHash } from "node:crypto";
import { join } from "node:path";
import { createShortlist } from "@skills/agent";
import { readLines } from "./lines.js";
import type { ReferenceCall } from "./match.js";
import { type Listed, resultOf } from "./skills.js";

/** One request, with the skills that every mode gets for it, best first. */
export interface Case {
  id: string;
  group: string;
  request: string;
  calls: ReferenceCall[];
  skills: Listed[];
}

interface Row {
  request: string;
  calls?: { skill: string; accepted?: Values; arguments?: Values; outputs?: string[] }[];
  offered?: string[];
}
type Values = Record<string, unknown>;

export const MOST_CALLS = 5;
const SHOWN = 10;

const answerable = ({ calls = [] }: Row): boolean => calls.length > 0 && calls.length <= MOST_CALLS;
const chained = ({ calls = [] }: Row): boolean =>
  calls.some((call) => Object.values(call.arguments ?? {}).some((value) => /^API_call_\d+$/.test(String(value))));

/** `share` is a group's places in every twenty requests. */
const GROUPS = [
  { name: "bfcl", set: "bfcl", rules: "bfcl", share: 5, holds: answerable },
  { name: "ace-zh", set: "ace-zh", rules: "ace", share: 5, holds: answerable },
  { name: "bfcl-live", set: "bfcl-live", rules: "bfcl", share: 4, holds: answerable },
  { name: "seal", set: "seal", rules: "seal", share: 3, holds: (row: Row) => answerable(row) && !chained(row) },
  { name: "seal-chained", set: "seal", rules: "seal", share: 1, holds: (row: Row) => answerable(row) && chained(row) },
  { name: "irrelevant", set: "bfcl-live", file: "irrelevant.jsonl", rules: "bfcl", share: 2, holds: () => true },
] as const;
type Group = (typeof GROUPS)[number];

/** Each group is spread evenly over the round, so that a run which stops early still holds a fair sample. */
const ROUND = GROUPS.flatMap((group) =>
  Array.from({ length: group.share }, (_, nth) => ({ group, nth, place: (nth + 0.5) / group.share })),
).toSorted((a, b) => a.place - b.place);

/** A seed fixes one order without repeats, so samples with the same seed and separate ranges share no request. */
export async function drawSample(
  folder: string,
  range: { seed: string; skip: number; count: number },
): Promise<Case[]> {
  const pools = new Map(GROUPS.map((group) => [group, poolOf(folder, group, range.seed)]));
  const cases: Case[] = [];
  for (let at = range.skip; at < range.skip + range.count; at++) {
    const { group, nth } = ROUND[at % ROUND.length]!;
    const { rows, catalogue, shortlist } = pools.get(group)!;
    const row = rows[Math.floor(at / ROUND.length) * group.share + nth];
    if (!row) throw new Error(`${group.name} has only ${rows.length} requests. Lower --count or --skip.`);
    // "No call is right" holds only for the offered skills: the pooled catalogue may well have one that fits.
    const skills = row.offered
      ? catalogue.filter(({ name }) => row.offered!.includes(name)).slice(0, SHOWN)
      : await shortlist.find(row.request, SHOWN);
    cases.push({ id: row.id, group: group.name, request: row.request, calls: referenceCalls(row, group), skills });
  }
  return cases;
}

function poolOf(folder: string, group: Group, seed: string) {
  const catalogue = readLines<Listed>(join(folder, group.set, "skills.jsonl"));
  const rows = readLines<Row>(join(folder, group.set, "file" in group ? group.file : "dev.jsonl"))
    .map((row, at) => ({ ...row, id: `${group.name}:${at + 1}` }))
    .filter((row) => group.holds(row) && passesText(row, catalogue))
    .map((row) => ({ ...row, lot: createHash("sha256").update(`${seed} ${row.id}`).digest("hex") }))
    .toSorted((a, b) => (a.lot < b.lot ? -1 : 1));
  return { rows, catalogue, shortlist: createShortlist(catalogue) };
}

function sourceOf({ calls = [] }: Row, value: unknown): string | undefined {
  return calls.find(({ outputs }) => outputs?.includes(value as string))?.skill;
}

/** A skill's result is text, so a chain into a parameter of another type could never be made. */
function passesText(row: Row, catalogue: Listed[]): boolean {
  return (row.calls ?? []).every((call) =>
    Object.entries(call.arguments ?? {}).every(([key, value]) => {
      if (!sourceOf(row, value)) return true;
      const { properties } = catalogue.find(({ name }) => name === call.skill)!.inputs;
      return Object(properties?.[key]).type === "string";
    }),
  );
}

function referenceCalls(row: Row, { rules }: Group): ReferenceCall[] {
  return (row.calls ?? []).map(({ skill, accepted, arguments: values }) => {
    const expected = Object.entries(accepted ?? values ?? {}).map(([key, value]) => {
      const source = sourceOf(row, value);
      return [key, source ? resultOf(source) : value];
    });
    return { skill, rules, expected: Object.fromEntries(expected) };
  });
}
