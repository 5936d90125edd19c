// Times what users wait for: each command in a small and a large repo, and each skill through each way in. Linux only.
// pnpm --filter @skills/bench waits [--only commands|skills] [--sizes 20,2000] [--rounds 3] [--keep FOLDER]
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, homedir, loadavg, tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { table } from "../peers/report.js";
import { CHECKOUT } from "../workspace/measure.js";
import { timeCommands } from "./commands.js";
import { startMocks } from "./mocks.js";
import { timeSkills } from "./skills.js";

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    sizes: { type: "string", default: "20,2000" },
    rounds: { type: "string", default: "3" },
    keep: { type: "string" },
  },
});
const [sizes, rounds] = [values.sizes.split(",").map(Number), Number(values.rounds)];
if (!(rounds > 0 && sizes.every((size) => size > 0 && size % 10 === 0))) {
  console.error("Give --rounds as a number, and --sizes as multiples of ten, such as 20,2000.");
  process.exit(2);
}

const root = values.keep ? resolve(values.keep) : mkdtempSync(join(tmpdir(), "skills-waits-"));
const mocks = await startMocks();
const PATH = [join(CHECKOUT, "node_modules/.bin"), process.env.PATH].join(delimiter);
const env = { PATH, HOME: homedir(), XDG_CACHE_HOME: join(root, "cache"), TURBO_TELEMETRY_DISABLED: "1" };

try {
  console.log(`Milliseconds of waiting, and in brackets of CPU. Medians of ${rounds}, after one round to warm up.\n`);
  if (values.only !== "skills") await printCommands();
  if (values.only !== "commands") await printSkills();
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`${machine}, load ${loadavg()[0]!.toFixed(1)}, Node ${process.version}.`);
} finally {
  mocks.close();
  if (!values.keep) rmSync(root, { recursive: true, force: true });
}

async function printCommands(): Promise<void> {
  const columns: Map<string, string>[] = [];
  for (const size of sizes) {
    const place = { cwd: join(root, `repo-${size}`), env };
    columns.push(await timeCommands(place, size, { rounds, mockRegistry: `${mocks.url}/registry/` }));
  }
  const rows = [...columns[0]!.keys()].map((label) => [
    label,
    ...columns.map((cells) => cells.get(label) ?? "not run"),
  ]);
  console.log(table(["Command", ...sizes.map((size) => `${size.toLocaleString("en")} skills`)], rows));
}

async function printSkills(): Promise<void> {
  const cwd = join(root, "project");
  const place = { cwd, env: { ...env, ...mocks.env, AGENT_SKILLS_FILE_ROOTS: join(cwd, "documents") } };
  const [headings, ...rows] = await timeSkills(place, mocks.url, rounds);
  console.log(table(headings!, rows));
}
