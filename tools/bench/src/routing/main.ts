// Recall@10 of the shortlist beside its peers: pnpm --filter @skills/bench routing FOLDER
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { createFileStore } from "@skills/core";
import { CACHE } from "./peers.js";
import { embedderOf, mastra, miniSearch, ours, type Searcher } from "./searchers.js";
import { loadSets, type RoutingSet } from "./sets.js";

/** Requests that run once before the timed round, so that compiling is not counted. */
const WARM_UP = 100;
const USAGE = `Give the folder of routing sets. Each set is a folder that holds skills.jsonl and dev.jsonl.
  --requests FILE      read this file of each set in place of dev.jsonl
  --local MODEL        also rank with this local embedding model, a hub name or a full path
  --pooling mean|cls   the local model's pooling
  --no-peers           leave out MiniSearch and Mastra, which are installed on first use`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    requests: { type: "string", default: "dev.jsonl" },
    local: { type: "string", default: process.env.AGENT_SKILLS_LOCAL_EMBEDDING_MODEL },
    pooling: { type: "string" },
    "no-peers": { type: "boolean" },
  },
});
if (positionals.length !== 1) {
  console.error(USAGE);
  process.exit(2);
}

const sets = loadSets(resolve(process.env.INIT_CWD ?? "", positionals[0]!), values.requests);
const searchers: Record<string, Searcher> = { words: ours() };
const embedder = await embedderOf({ local: values.local, pooling: values.pooling as "mean" | "cls" });
if (embedder) {
  searchers["words and meaning"] = ours({
    embedder,
    store: createFileStore(join(CACHE, "vectors")),
    embedTimeoutMs: 600_000,
    // A fallback to words would pass for a figure of the embedder's.
    onWarning(message) {
      throw new Error(message);
    },
  });
}
if (!values["no-peers"]) {
  searchers.MiniSearch = await miniSearch();
  if (Number.parseInt(process.versions.node) >= 22) searchers.Mastra = await mastra();
  else console.error("Mastra is left out, as it needs Node 22 or newer.");
}

type Result = Awaited<ReturnType<typeof measure>>;
const results = new Map<RoutingSet, [string, Result][]>(sets.map((set) => [set, []]));
// One searcher after another, so that none is charged for collecting another's garbage.
for (const [name, searcher] of Object.entries(searchers)) {
  for (const set of sets) results.get(set)!.push([name, await measure(searcher, set)]);
}

print("Recall@10: the share of requests with all their skills in the top ten", ({ hits }) => percent(hits), true);
print(
  "The same on every second request, a half that was kept out of tuning",
  ({ hits }) => percent(hits.filter((_, at) => at % 2)),
  true,
);
print("CPU ms a request", ({ requestMs }) => requestMs);
print("CPU ms to index the skills", ({ indexMs }) => indexMs);

async function measure(
  searcher: Searcher,
  { skills, cases }: RoutingSet,
): Promise<{ hits: boolean[]; indexMs: number; requestMs: number }> {
  const started = cpuMs();
  const search = await searcher(skills);
  const indexMs = cpuMs() - started;
  for (const { request } of cases.slice(0, WARM_UP)) await search(request);
  const warm = cpuMs();
  const hits = [];
  for (const { request, skills: needed } of cases) {
    const best = await search(request);
    hits.push(needed.every((name) => best.includes(name)));
  }
  return { hits, indexMs, requestMs: (cpuMs() - warm) / cases.length };
}

function print(title: string, figure: (result: Result) => number, withMean = false): void {
  const round = (value: number): number => Number(value.toFixed(value < 10 && !withMean ? 2 : 1));
  const table: Record<string, object> = {};
  for (const [{ name, skills }, row] of results) {
    table[name] = {
      skills: skills.length,
      ...Object.fromEntries(row.map(([searcher, result]) => [searcher, round(figure(result))])),
    };
  }
  const rows = sets.filter(({ derived }) => !derived).map((set) => results.get(set)!);
  const meanOf = (at: number): number => rows.reduce((sum, row) => sum + figure(row[at]![1]), 0) / rows.length;
  if (withMean)
    table["mean of the given sets"] = Object.fromEntries(
      Object.keys(searchers).map((name, at) => [name, round(meanOf(at))]),
    );
  console.log(title);
  console.table(table);
}

function percent(hits: boolean[]): number {
  return (100 * hits.filter(Boolean).length) / hits.length;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
