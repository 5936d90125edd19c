// The first search of a folder beside later ones. Arguments: how many documents, and which types (such as md,txt).
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeCorpus } from "./corpus.js";

/** Runs in a process of its own. The first query's figures count from the start of that process. */
const SEARCH = `
  import skill from "@skills/file-search";
  const rows = [];
  let before = { cpu: 0, wall: 0 };
  for (const query of process.argv.slice(1)) {
    const { output, degraded } = await skill.run({ query });
    if (degraded.length + output.unreadable.length > 0) throw new Error(JSON.stringify([degraded, output.unreadable]));
    const { user, system } = process.cpuUsage();
    const now = { cpu: (user + system) / 1000, wall: performance.now() };
    const peak = process.resourceUsage().maxRSS / 1024;
    rows.push({ query, results: output.results.length, cpu: now.cpu - before.cpu, wall: now.wall - before.wall, peak });
    before = now;
  }
  console.log(JSON.stringify(rows));`;

type Row = { query: string; results: number; cpu: number; wall: number; peak: number };

const [count = "10000", types] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "bench-files-"));
const env = { ...process.env, AGENT_SKILLS_FILE_ROOTS: join(folder, "docs"), AGENT_SKILLS_HOME: join(folder, "home") };
const search = (...queries: string[]): Row[] =>
  JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", SEARCH, ...queries], { env }).toString());

try {
  const length = writeCorpus(env.AGENT_SKILLS_FILE_ROOTS, Number(count), types?.split(","));
  console.log(`${count} documents, ${(length / 1e6).toFixed(1)} million characters`);
  const same = search("customer risk", "last week's notes on the launch budget review", "项目 会议纪要");
  const rows = [...same, ...search("team meeting plan"), ...search("客户风险报告")];
  console.table(
    rows.map(({ query, results, cpu, wall, peak }, at) => ({
      search: at === 0 ? "first" : at < same.length ? "same process" : "new process",
      query,
      results,
      "CPU ms": Math.round(cpu),
      "wall ms": Math.round(wall),
      "times faster (CPU)": Math.round(rows[0]!.cpu / cpu),
      "peak MB": Math.round(peak),
    })),
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
