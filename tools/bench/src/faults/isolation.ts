import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRuntime, loadSkills, type Runtime } from "@skills/core";
import formatWithToc from "@skills/format-with-toc";
import { createHttp } from "@skills/http";
import researchNote from "@skills/research-note";
import { ARTICLE, serveHttp, skillFiles, writeFiles } from "./rig/fixtures.js";
import { cli, inChild, report } from "./rig/processes.js";
import { cpuMs, outcome, type Row, type Setting, Tally, times } from "./rig/scenario.js";

/** Each skill's code, and what its call must end with. */
const WILD: Record<string, [code: string, ends: RegExp]> = {
  spins: ["for (;;);", /^timeout/],
  blocks: ["Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);", /^timeout/],
  exits: ["process.exit(0);", /exit code 0/],
  kills: ["process.kill(process.pid, 'SIGKILL');", /crashed/],
  strays: ["Promise.reject(new Error('Stray.')); await new Promise(() => {});", /Stray/],
  leaks: [
    "const seen = String(globalThis.leak); globalThis.leak = Object.prototype.leak = 1; return seen;",
    /^undefined$/,
  ],
  fills_list: ["for (const all = []; ; ) all.push(0.5);", /more memory/],
  fills_heap: ["for (const all = []; ; ) all.push(Array(1e5).fill(1));", /more memory/],
  // Bounded, so that a broken guard cannot fill the machine.
  fills_buffers: ["const all = []; while (all.length < 30) all.push(Buffer.alloc(5e7, 1)); for (;;);", /more memory/],
};

export default async function* isolation({ quick, folder }: Setting): AsyncIterable<Row> {
  const wild = Object.entries(WILD).map(([name, [code, ends]]) =>
    skillFiles(name, code, `timeout: ${ends.test("timeout") ? "1s" : "60s"}`),
  );
  writeFiles(folder, {
    ...Object.assign({}, ...wild),
    ...skillFiles("inner", "console.log('A log.'); return context.caller ?? 'tea';"),
    ...skillFiles("outer", "return (await context.run('inner', {})).output;", "dependencies: [inner]\ntimeout: 2m"),
    ...skillFiles("orphan", "context.tools.host.tell(process.pid); for (;;);", "dependencies: [host]"),
    "agent-skills.yaml": "isolation: worker\n",
  });
  const runtime = await open(folder);

  let tally = new Tally();
  for (const name of [...Object.keys(WILD), "leaks"]) {
    const { output, code, message } = await outcome(runtime.run(name));
    tally.expect(WILD[name]![1].test(output ?? `${code} ${message}`), `${name} gave ${output ?? message}`);
  }
  tally.expect(!("leak" in {}), "A global reached the host.");
  const orphaned = await inChild<number>(import.meta.url, "host", [folder], { onReport: (_, kill) => kill() });
  tally.expect(await ends(orphaned.reports[0]!), "A spinning skill outlived its host.");
  yield tally.row("Isolated skills spin, exit, leak and fill memory", "The host lives");

  tally = new Tally();
  const callers = times(quick ? 18 : 100, (at) => `caller-${at}`);
  const quiet = Object.assign(Object.create(console), { log() {} });
  const [usual] = [console, (globalThis.console = quiet)];
  const results = await Promise.all(callers.map((caller) => outcome(runtime.run("outer", {}, { caller }))));
  globalThis.console = usual;
  for (const [at, { output, message }] of results.entries()) tally.expect(output === callers[at], `Nested: ${message}`);
  await checkChain(tally);
  for (const [name, says] of Object.entries({ outer: '"output": "tea"', exits: "exit code 0", spins: '"timeout"' })) {
    const { stdout } = await cli(["run", name, "--json"], folder);
    tally.expect(stdout.startsWith("{") && stdout.includes(says), `The command gave, for ${name}: ${stdout}`);
  }
  const count = quick ? 2 : 20;
  const built = await cost(() => formatWithToc.run({ markdown: "# Tea" }, { isolation: "worker" }), count);
  const note = `An attempt costs ${built} ms of CPU for a package, ${await cost(() => runtime.run("leaks"), count)} ms for a folder`;
  yield tally.row("Isolated skills at once, nested, built and by command", note);
}

async function open(folder: string): Promise<Runtime> {
  const { skills } = await loadSkills(join(folder, "skills"));
  return createRuntime({ skills, tools: { host: { tell: report } }, isolation: "worker" });
}

export async function host(folder: string): Promise<void> {
  await (await open(folder)).run("orphan");
}

async function checkChain(tally: Tally): Promise<void> {
  const site = await serveHttp((_, response) => response.setHeader("content-type", "text/html").end(ARTICLE));
  const tools = { http: createHttp({ allowHosts: [site] }) };
  const [usual, isolated] = await Promise.all(
    (["none", "worker"] as const).map(async (mode) => {
      const runtime = createRuntime({ skills: [researchNote], tools, isolation: mode });
      return JSON.stringify((await runtime.run("research_note", { url: `http://${site}/` })).output);
    }),
  );
  tally.expect(usual === isolated, "The research chain gives another note when it is isolated.");
}

/** The fields that Linux gives after a process's name, or none if it is gone. */
function statOf(pid: number): string[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ");
  } catch {
    return [];
  }
}

async function ends(pid: number): Promise<boolean> {
  for (let wait = 0; wait < 100; wait++) {
    if ([undefined, "Z"].includes(statOf(pid)[0])) return pid > 0;
    await sleep(100);
  }
  process.kill(pid, "SIGKILL");
  return false;
}

/** CPU time of this process and of its children that have ended, for one call. */
async function cost(call: () => Promise<unknown>, count: number): Promise<number> {
  async function spent(): Promise<number> {
    await sleep(200);
    const [user, system] = statOf(process.pid).slice(13, 15);
    return cpuMs() + (Number(user) + Number(system)) * 10;
  }
  await call();
  const before = await spent();
  for (let at = 0; at < count; at++) await call();
  return Math.round(((await spent()) - before) / count);
}
