// Each of our skills through each way in, in a project that has all their packages.
import type { ChildProcess } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { findSkillFolders, readPackageJson } from "@skills/core/tooling";
import { CHECKOUT } from "../workspace/measure.js";
import { askHttp, openMcp } from "./clients.js";
import { casesFor, SCALES, writeDocuments } from "./inputs.js";
import { addressOf, BIN, cellOf, finish, type Place, timeCalls, type Wait, whileRunning } from "./processes.js";

type Call = (name: string, input: object) => Promise<unknown>;
type Way = (name: string, input: object) => Promise<Wait>;

const FOLDERS = findSkillFolders(join(CHECKOUT, "skills")).folders;

/** The ways in that keep running: how each is started, and how it is called. */
const SERVERS: Record<string, { args: string[]; open(server: ChildProcess): Promise<Call> }> = {
  Library: { args: [fileURLToPath(new URL("library.js", import.meta.url))], open: openLibrary },
  MCP: { args: [BIN, "mcp"], open: openMcp },
  HTTP: { args: [BIN, "serve", "--port", "0"], open: openApi },
};

/** A table: its headings, and then a row for each skill and size. */
export async function timeSkills(place: Place, site: string, rounds: number): Promise<string[][]> {
  createProject(place.cwd);
  const cases = casesFor(site);
  const untimed = FOLDERS.find((folder) => !cases[basename(folder)]);
  if (untimed) throw new Error(`${untimed} has no input. Give it one in inputs.ts.`);
  const rows = Object.entries(cases).flatMap(([name, { size, input }]) =>
    SCALES.map((scale) => ({ name, scale, input, cells: scale === 1 ? [`\`${name}\``, size] : ["", `× ${scale}`] })),
  );
  let calls = 0;
  async function addColumn(way: Way): Promise<void> {
    for (const { name, scale, input, cells } of rows) {
      cells.push(await cellOf(rounds, () => way(name, input(scale, ++calls))));
    }
  }

  for (const { args, open } of Object.values(SERVERS)) {
    await whileRunning(place, args, async (server) => {
      const call = await open(server);
      await addColumn((name, input) => timeCalls(server, 1, async () => requireWhole(await call(name, input))));
    });
  }
  await addColumn(async (name, input) => {
    writeFileSync(join(place.cwd, "input.json"), JSON.stringify(input));
    const ran = await finish(place, [BIN, "run", name, "--input", "@input.json", "--json"]);
    requireWhole(JSON.parse(ran.stdout));
    return ran;
  });
  return [["Skill", "Input", ...Object.keys(SERVERS), "Command line"], ...rows.map(({ cells }) => cells)];
}

/** A fallback would time other work than the skill's. Reading only the start of a long text is that work. */
function requireWhole(result: unknown): void {
  const { degraded } = result as { degraded: { fallback: string }[] };
  if (degraded.some(({ fallback }) => fallback !== "some_notes")) throw new Error(JSON.stringify(degraded));
}

function createProject(root: string): void {
  rmSync(root, { recursive: true, force: true });
  mkdirSync(join(root, "node_modules/@skills"), { recursive: true });
  const dependencies: Record<string, string> = {};
  for (const folder of FOLDERS) {
    const name = readPackageJson(folder).name!;
    symlinkSync(folder, join(root, "node_modules", name));
    dependencies[name] = "*";
  }
  writeFileSync(join(root, "package.json"), JSON.stringify({ dependencies }));
  writeFileSync(join(root, "agent-skills.yaml"), "safety: open\n");
  writeDocuments(join(root, "documents"));
}

async function openLibrary(program: ChildProcess): Promise<Call> {
  program.stderr!.pipe(process.stderr);
  const lines = createInterface({ input: program.stdout! })[Symbol.asyncIterator]();
  return async (name, input) => {
    program.stdin!.write(`${JSON.stringify({ name, input })}\n`);
    return JSON.parse((await lines.next()).value);
  };
}

async function openApi(server: ChildProcess): Promise<Call> {
  const address = await addressOf(server);
  return (name, input) => askHttp(new URL(`/skills/${name}/run`, address), input);
}
