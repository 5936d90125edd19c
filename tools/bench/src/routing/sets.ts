import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Findable } from "@skills/agent";
import { readLines } from "../choice/lines.js";

export interface RoutingSet {
  name: string;
  skills: Findable[];
  cases: { request: string; skills: string[] }[];
  /** Made from another set, and so left out of the mean. */
  derived?: boolean;
}

const CHINESE = /[\p{sc=Han}\u3000-\u303f\uff00-\uffef]+/gu;

/** Each folder below `root` that holds skills.jsonl and the file of requests. A Chinese set also gives one with English-only skills. */
export function loadSets(root: string, requests: string): RoutingSet[] {
  const names = readdirSync(root).filter((name) => existsSync(join(root, name, requests)));
  if (names.length === 0) throw new Error(`No folder in ${root} holds ${requests}.`);
  const sets = names.map((name): RoutingSet => ({
    name,
    skills: readLines(join(root, name, "skills.jsonl")),
    cases: readLines(join(root, name, requests)),
  }));
  const chinese = sets.filter(
    ({ skills }) => skills.filter(({ description }) => description.match(CHINESE)).length > skills.length / 2,
  );
  const stripped = chinese.map((set) => ({
    ...set,
    name: `${set.name}, English skills`,
    skills: JSON.parse(JSON.stringify(set.skills).replace(CHINESE, " ")),
    // A skill with a Chinese name has none left to be found by.
    cases: set.cases.filter(({ skills }) => !skills.join("").match(CHINESE)),
    derived: true,
  }));
  return [...sets, ...stripped];
}
