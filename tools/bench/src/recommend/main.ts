import { parseArgs } from "node:util";
import { recommend, Requests } from "@skills/insights";
import { embedderOf } from "../routing/searchers.js";
import { loadSets } from "../routing/sets.js";
import { frequentOf, qualityOf } from "./quality.js";

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options: { local: text, only: text, time: text } });
if (!positionals[0])
  throw new Error("Usage: recommend ROUTING_FOLDER [--only SET,SET] [--local MODEL] [--time REQUESTS]");
const sets = loadSets(positionals[0], "dev.jsonl").filter(
  ({ name, derived }) => !derived && (values.only?.split(",").includes(name) ?? true),
);

if (values.time) {
  // Each is a real request with a few words of another, so that no two are the same.
  const real = sets.flatMap(({ cases }) => cases.map(({ request }) => request));
  const requests = new Requests();
  for (let at = 0; at < Number(values.time); at++)
    requests.add(
      `${at} ${real[at % real.length]} ${real[(at * 31 + Math.floor(at / real.length)) % real.length]!.slice(-25)}`,
    );
  const before = process.cpuUsage();
  const { distinct, clusters } = await recommend(requests, sets.at(-1)!.skills);
  const { user, system } = process.cpuUsage(before);
  const [seconds, megabytes] = [(user + system) / 1e6, process.resourceUsage().maxRSS / 1024];
  console.log(
    `${distinct} requests, ${clusters.length} clusters: ${seconds.toFixed(1)} CPU s, ${megabytes.toFixed(0)} MB at most`,
  );
} else {
  const embedder = values.local ? await embedderOf({ local: values.local }) : undefined;
  const head = ["Set", "recommend", "By top skill", "Covered", "Right skill", "A quarter gone", "Three quarters gone"];
  for (const row of [head, head.map(() => "---")]) console.log(`| ${row.join(" | ")} |`);
  for (const set of [...sets, ...sets.flatMap(frequentOf)])
    console.log(`| ${(await qualityOf(set, { embedder })).join(" | ")} |`);
}
