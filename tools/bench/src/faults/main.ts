// The fault run: pnpm --filter @skills/bench faults [--quick] [--seed N] [SCENARIO…]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Row, Scenario } from "./rig/scenario.js";

const SCENARIOS = ["killed", "races", "full-disk", "soak", "isolation", "limits", "parsers", "callers", "secrets"];

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean", default: false }, seed: { type: "string", default: "1" } },
  allowPositionals: true,
});
const seed = Number(values.seed);
if (!Number.isInteger(seed) || positionals.some((name) => !SCENARIOS.includes(name))) {
  console.error(`Usage: faults [--quick] [--seed N] [${SCENARIOS.join(" | ")}]…`);
  process.exit(2);
}
// Nothing here may reach a real provider, or the state of whoever runs it.
for (const name of Object.keys(process.env)) {
  if (/^(AGENT_SKILLS|OPENAI|SMTP|SERPER|BRAVE|TAVILY|SEARXNG)_|_proxy$/i.test(name)) delete process.env[name];
}

function print({ fault, checked, lost, note = "" }: Row): void {
  console.log(`| ${fault} | ${checked.toLocaleString("en")} | ${lost.length} | ${note} |`);
  for (const loss of [...new Set(lost)].slice(0, 20)) console.error(`  Lost: ${loss}`);
  if (lost.length > 0) process.exitCode = 1;
}

console.log("| Fault | Checked | Lost | Note |\n| --- | --- | --- | --- |");
for (const name of positionals.length > 0 ? positionals : SCENARIOS) {
  const folder = mkdtempSync(join(tmpdir(), "faults-"));
  try {
    const scenario: Scenario = (await import(`./${name}.js`)).default;
    for await (const row of scenario({ quick: values.quick, seed, folder })) print(row);
  } catch (error) {
    print({ fault: name, checked: 1, lost: [String(Object(error).stack)], note: "The scenario broke off" });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
// A scenario that broke off may have left a server open.
process.stdout.write("", () => process.exit());
