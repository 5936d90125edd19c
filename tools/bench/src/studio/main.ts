// The studio's CPU time with 2,000 skills and 100,000 runs. Linux only, and it writes about 500 MB.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Browser, launch } from "../../../../packages/server/test-support/browser.js";
import {
  COMMAND,
  type PastRun,
  type Project,
  recordPast,
  type Running,
  startStudio,
  writeSkill,
} from "../../../repo/e2e/studio-support.js";

const [SKILLS, RUNS] = [2000, 100_000];
const VERBS = ["find", "send", "merge", "check", "export", "price", "plan", "sort"];
const NOUNS = ["invoice", "ticket", "order", "report", "contract", "parcel", "meeting", "refund", "lead", "photo"];
const project: Project = {
  path: mkdtempSync(join(tmpdir(), "studio-bench-")),
  write(file, text) {
    mkdirSync(dirname(join(project.path, file)), { recursive: true });
    writeFileSync(join(project.path, file), text);
  },
};
const nameOf = (n: number): string => `${VERBS[n % 8]}_${NOUNS[(n >> 3) % 10]}_${n}`;

function writeSkills(): void {
  for (let n = 0; n < SKILLS; n++) {
    const name = nameOf(n);
    const description = `Use when the user wants to ${name.replaceAll("_", " ")}. Returns its status. 处理第${n}类单据。`;
    const dependencies = n < 20 ? [] : [...new Set([n % 20, n >> 2].map(nameOf))];
    const parameters = { id: { type: "string" } };
    writeSkill(
      project,
      { name, version: "1.4.0", domain: `team${n % 40}`, description, dependencies, parameters },
      "() => 1",
    );
    const should_call = Array.from(
      { length: 10 },
      (_, at) =>
        `please ${nameOf(n).replace(/_\d+/, "").replace("_", " my ")} ${n + (at % 2)} today ${"ab"[at % 2]!.repeat(at + 1)}`,
    );
    project.write(`skills/${name}/eval.yaml`, JSON.stringify({ should_call }));
  }
}

function* pastRuns(): Generator<PastRun> {
  const now = Date.now();
  for (let n = 0; n < RUNS; n++) {
    const noise = (Math.imul(n, 2_654_435_761) >>> 0) / 2 ** 32;
    const skill = n % 3 ? Math.floor(noise * SKILLS) : n % 10;
    const minor = Math.floor((n / RUNS) * 5);
    const isWorse = skill === 3 && minor === 4;
    const ms = Math.round((80 + noise ** 4 * 900) * (isWorse ? 3 : 1));
    const at = now - (RUNS - n) * 6000;
    yield {
      skill: nameOf(skill),
      version: `1.${minor}.0`,
      at,
      ms,
      tokens: 300 + (n % 500),
      failed: n % (isWorse ? 7 : 97) === 0,
    };
  }
}

async function measureViews(browser: Browser, studio: Running): Promise<void> {
  // User and system time, in hundredths of a second.
  const serverMs = (): number =>
    readFileSync(`/proc/${studio.pid}/stat`, "utf8")
      .split(") ")[1]!
      .split(" ")
      .slice(11, 13)
      .reduce((sum, ticks) => sum + Number(ticks) * 10, 0);
  const figures: Record<string, object> = { start: { serverMs: serverMs() } };
  const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const pageMs = async (): Promise<number> =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;

  async function measure(what: string, address: string, shown: string): Promise<void> {
    const [server, own] = [serverMs(), await pageMs()];
    await page.goto(address);
    await page.getByText(shown).first().waitFor();
    const times = { serverMs: serverMs() - server, pageMs: Math.round((await pageMs()) - own) };
    const elements = await page.locator("*").count();
    figures[what] = { ...times, elements };
    if (process.env.STUDIO_SHOTS)
      await page.screenshot({ path: `${process.env.STUDIO_SHOTS}/${what.replaceAll(/\W+/g, "-")}.png` });
  }
  await measure("open the page", studio.link, "60 of 2,000");
  await measure("first search", studio.at(`skills?q=${nameOf(1234)}`), "第1234类");
  await measure("next search", studio.at("skills?q=第777类单据"), nameOf(777));
  await measure("graph", studio.at("graph"), "Most used");
  await measure("graph, a click", studio.at(`graph/${nameOf(45)}`), `A change to ${nameOf(45)}`);
  await measure("first runs", studio.at("runs"), "Older");
  await measure("runs, no match", studio.at("runs?version=9"), "No run matches");
  await measure("runs, a month", studio.at("runs?minutes=43200"), "100,000 runs");
  await measure("one run", studio.at("runs/last"), "Waterfall");
  await measure("health", studio.at("health"), `agent-skills rollback ${nameOf(3)} 1.3.0`);
  await measure("one skill", studio.at(`skills/${nameOf(3)}`), "does worse");
  await measure("evals", studio.at("evals"), "20,000 cases");
  await page.goto(studio.at("runs"));
  await page.getByText("Older").waitFor();
  const before = serverMs();
  await page.waitForTimeout(10_000);
  figures["runs, left open for 10 s"] = { serverMs: serverMs() - before };
  console.table(figures);
  console.log(/VmRSS.*/.exec(readFileSync(`/proc/${studio.pid}/status`, "utf8"))![0]);
}

let browser: Browser | undefined;
let studio: Running | undefined;
try {
  writeSkills();
  execFileSync(COMMAND[0], [COMMAND[1], "eval"], { cwd: project.path, stdio: ["ignore", "ignore", "inherit"] });
  await recordPast(project, pastRuns());
  browser = await launch();
  studio = await startStudio(project);
  await measureViews(browser, studio);
} finally {
  await Promise.all([browser?.close(), studio?.stop()]);
  rmSync(project.path, { recursive: true });
}
