// Recall@10 of the shortlist. Each folder below the given one holds skills.jsonl and dev.jsonl.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createShortlist, type Findable } from "@skills/agent";

const root = process.argv[2];
if (!root) throw new Error("Give the folder that holds the routing sets.");

function readLines<T>(file: string): T[] {
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const rows = [];
for (const set of readdirSync(root)) {
  const skills = readLines<Findable>(join(root, set, "skills.jsonl"));
  const cases = readLines<{ request: string; skills: string[] }>(join(root, set, "dev.jsonl"));
  const shortlist = createShortlist(skills);
  const started = performance.now();
  let found = 0;
  for (const { request, skills: needed } of cases) {
    const best = (await shortlist.find(request, 10)).map(({ name }) => name);
    if (needed.every((name) => best.includes(name))) found++;
  }
  const ms = (performance.now() - started) / cases.length;
  rows.push({
    set,
    skills: skills.length,
    "recall@10": ((100 * found) / cases.length).toFixed(1),
    "ms a request": ms.toFixed(3),
  });
}
console.table(rows);
