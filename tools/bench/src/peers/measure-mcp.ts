// Speaks raw JSON-RPC over stdio, so that no client's cost is in a server's figures.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { jsonSchemaOf } from "./drivers/json-schema.js";
import type { Entrant } from "./entrants.js";
import type { Figures, Rig } from "./measure.js";
import { ARGUMENTS, catalogue, MCP_TOOLS } from "./workload.js";

const TOOLS = catalogue(MCP_TOOLS);
const IN_FLIGHT = 50;
/** A count, since in a fixed time the slower entrant would also be the less warmed up. */
const WARM_UP_CALLS = 10_000;

interface Result {
  tools?: unknown[];
  content?: { text: string }[];
}

/** With `withCalls` false it stops at the tool list. */
export async function measureMcp({ stage, ms }: Rig, entrant: Entrant, withCalls: boolean): Promise<Figures> {
  const cwd = stage.folderOf(entrant);
  const args = entrant.driver ? [stage.driverOf(entrant), ...(entrant.args ?? [])] : commandOnFolders(cwd);
  const began = performance.now();
  const server = spawn(stage.node, args, { cwd, env: stage.env, stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(server, "close");
  const { notify, ask } = clientOf(server, entrant.label);

  async function callFor(inFlight: number, count?: number): Promise<{ perSecond: number; cpuUs: number }> {
    const [cpuBefore, since] = [treeCpuMs(server.pid!), performance.now()];
    let calls = 0;
    async function lane(): Promise<void> {
      while (count ? calls < count : performance.now() - since < ms / 2) {
        const result = await ask("tools/call", { name: TOOLS[calls++ % TOOLS.length]!.name, arguments: ARGUMENTS });
        if (result.content?.[0]?.text !== '{"ok":true}') throw new Error(`${entrant.label}: ${JSON.stringify(result)}`);
      }
    }
    await Promise.all(Array.from({ length: inFlight }, lane));
    const perSecond = (calls / (performance.now() - since)) * 1000;
    return { perSecond, cpuUs: ((treeCpuMs(server.pid!) - cpuBefore) / calls) * 1000 };
  }

  try {
    const clientInfo = { name: "bench", version: "1" };
    await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
    notify("notifications/initialized");
    const { tools = [] } = await ask("tools/list", {});
    if (tools.length !== TOOLS.length) throw new Error(`${entrant.label} listed ${tools.length} tools.`);
    if (!withCalls) return { wallMs: performance.now() - began, cpuMs: treeCpuMs(server.pid!) };
    await callFor(IN_FLIGHT, WARM_UP_CALLS);
    const serial = await callFor(1);
    return { ...(await callFor(IN_FLIGHT)), serialPerSecond: serial.perSecond, serialCpuUs: serial.cpuUs };
  } finally {
    server.stdin.end();
    await closed;
  }
}

interface Client {
  notify(method: string): unknown;
  ask(method: string, params: object): Promise<Result>;
}

export function clientOf(server: ChildProcess, label: string): Client {
  const waiting = new Map<number, { resolve(result: Result): void; reject(error: Error): void }>();
  const send = (message: object) => server.stdin!.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let lastId = 0;
  createInterface({ input: server.stdout! }).on("line", (line) => {
    const { id, result, error } = JSON.parse(line);
    if (error) waiting.get(id)?.reject(new Error(`${label}: ${line}`));
    else waiting.get(id)?.resolve(result);
    waiting.delete(id);
  });
  server.on("close", () => waiting.forEach(({ reject }) => reject(new Error(`${label} ended early.`))));
  return {
    notify: (method: string) => send({ method }),
    ask: (method: string, params: object) =>
      new Promise<Result>((resolve, reject) => {
        waiting.set(++lastId, { resolve, reject });
        send({ id: lastId, method, params });
      }),
  };
}

/**
 * Writes the tools as skill folders, and gives the arguments that serve them. As in a project, the folders then stay, so
 * only the first starts parse them.
 */
function commandOnFolders(project: string): string[] {
  rmSync(join(project, ".agent-skills"), { recursive: true, force: true });
  for (const { name, description, input } of TOOLS) {
    const folder = join(project, "skills", name);
    if (existsSync(folder)) continue;
    const inputs = JSON.stringify(jsonSchemaOf(input));
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, "SKILL.yaml"),
      `name: ${name}\ndescription: ${description}\nsafety_tags: []\ninputs: ${inputs}\n`,
    );
    writeFileSync(join(folder, "execute.js"), "export default () => ({ ok: true });\n");
  }
  return [join(project, "node_modules/@skills/cli/bin/agent-skills.js"), "mcp"];
}

/** Of a process, its threads and its children. Linux only. */
export function treeCpuMs(pid: number): number {
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => {
    const read = (file: string) => readFileSync(`/proc/${pid}/task/${thread}/${file}`, "utf8").split(" ");
    const children = read("children").filter(Boolean).map(Number);
    return children.reduce((total, child) => total + treeCpuMs(child), sum + Number(read("schedstat")[0]) / 1e6);
  }, 0);
}
