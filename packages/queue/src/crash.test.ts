// Real processes over the built package.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../core/test-support/folder.js";
import { until } from "../test-support/contract.js";
import { createQueue } from "./index.js";

const PRELUDE = `
  import fs from "node:fs";
  const { createQueue } = await import("${new URL("../dist/index.js", import.meta.url)}");
  const home = process.env.AGENT_SKILLS_HOME, host = createQueue(), queue = host.forCaller();
  const say = (...values) => fs.writeSync(1, JSON.stringify(values) + "\\n");`;

/** Makes the process kill itself just before its nth change to the disk. */
const dieAt = (step: number) => `
  import promises from "node:fs/promises";
  import { syncBuiltinESMExports } from "node:module";
  let steps = 0;
  for (const name of ["writeFile", "link", "rm", "open"]) {
    const real = promises[name];
    promises[name] = (...args) => (++steps === ${step} && process.kill(process.pid, "SIGKILL"), real(...args));
  }
  syncBuiltinESMExports();`;

function start(home: string, code: string, wrapper: string[] = []) {
  const [program, ...args] = [...wrapper, process.execPath, "--input-type=module", "-e", PRELUDE + code];
  const child = spawn(program!, args, {
    env: { ...process.env, AGENT_SKILLS_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const said = (): any[][] =>
    output
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { child, said, ended: once(child, "close") };
}

test(
  "killed before any step of a job's life, it loses nothing and repeats nothing silently",
  { timeout: 120_000 },
  async () => {
    const life = `
    await queue.add("tea", 1);
    say("added");
    await host.work({ tea: () => say("ran") }, { once: true });`;
    const seen = new Set<string>();
    for (let step = 1, code = null; code !== 0; step++) {
      const home = folderWith({});
      const { said, ended } = start(home, dieAt(step) + life);
      [code] = await ended;
      expect(code).toBeOneOf([null, 0]);
      const host = createQueue({ home });
      const again: string[] = [];
      await host.work({ tea: ({ mayHaveActed }) => again.push(mayHaveActed ? "flagged" : "fresh") }, { once: true });
      const { jobs, unreadable } = await host.forCaller().list("tea");
      seen.add([...said().flat(), ...again, ...jobs.map(({ state }) => state), ...unreadable].join(" "));
    }
    const outcomes = [
      "",
      "fresh done",
      "added fresh done",
      "added flagged done",
      "added ran flagged done",
      "added ran done",
    ];
    expect([...seen]).toEqual(outcomes);
  },
);

test("eight processes that add the same keys and work at once run each job once", { timeout: 120_000 }, async () => {
  const home = folderWith({});
  const code = `
    const stop = new AbortController();
    const options = { onProblem: (message) => say(message), signal: stop.signal };
    const working = host.work({ tea: ({ data }) => say(data) }, options);
    for (let at = 0; at < 50; at++) await queue.add("tea", at, { key: String(at) });
    while ((await queue.list("tea")).jobs.some(({ state }) => state !== "done")) await new Promise((go) => setTimeout(go, 100));
    stop.abort();
    await working;`;
  const all = Array.from({ length: 8 }, () => start(home, code));
  await Promise.all(all.map(({ ended }) => ended));
  expect(all.flatMap(({ said }) => said().flat()).sort((a, b) => a - b)).toEqual([...Array(50).keys()]);
});

test("a killed worker is missed at once, and a job that kills its workers fails at the limit", async () => {
  const home = folderWith({});
  const host = createQueue({ home });
  await host.forCaller().add("tea", 1);
  for (const attempt of [1, 2]) {
    const { child, said, ended } = start(
      home,
      `await host.work({ tea: (job) => new Promise(() => say(job.attempts)) });`,
    );
    await until(() => expect(said()).toEqual([[attempt]]));
    expect(await host.forCaller().hasWorker("tea")).toBe(true);
    child.kill("SIGKILL");
    await ended;
    expect(await host.forCaller().hasWorker("tea")).toBe(false);
  }
  await host.work({ tea() {} }, { once: true, attempts: 2 });
  expect((await host.forCaller().list("tea")).jobs).toMatchObject([{ state: "failed", mayHaveActed: true }]);
});

/** A disk of 1 MB that only the child sees. It needs Linux's user namespaces. */
const smallDisk = (folder: string) => [
  "unshare",
  "-rm",
  "sh",
  "-ec",
  'mount -t tmpfs -o size=1m none "$0"; exec "$@"',
  folder,
];

test("on a full disk it refuses new jobs, holds the stored ones, and then runs each once", async ({ skip }) => {
  const disk = folderWith({});
  skip(spawnSync("unshare", [...smallDisk(disk).slice(1), "true"]).status !== 0, "No small disk can be mounted here.");
  const code = `
    const filler = home + "/../filler";
    const fill = () => { try { fs.writeFileSync(filler, Buffer.alloc(2e6)); } catch {} };
    await queue.add("tea", "kept");
    fill();
    await queue.add("tea", "refused").catch((error) => say(error.message));
    await host.work({ tea: () => say("ran with no record") }, { once: true });
    fs.rmSync(filler);
    const stop = new AbortController();
    await host.work({ tea: ({ data }) => (say(data), fill()) }, {
      signal: stop.signal,
      onProblem: () => (say("full"), fs.rmSync(filler)),
      onJob: () => stop.abort(),
    });
    say(...(await queue.list("tea")).jobs.map(({ state, attempts }) => state + " " + attempts));`;
  const { said, ended } = start(join(disk, "state"), code, smallDisk(disk));
  await ended;
  expect(said().flat()).toEqual([expect.stringContaining("The disk is full"), "kept", "full", "done 1"]);
});
