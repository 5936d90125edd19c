// Valkey, SeaweedFS, and the real `serve` and `worker` commands in a project of their own.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { command, type Server, startSeaweed, startValkey } from "../../../../packages/cluster/test-support/servers.js";

const inRepo = (path: string): string => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const SHIPPED = ["research/web_search", "office/file_search", "office/send_email", "office/schedule_notice"];

export interface Deployment {
  /** Where `serve` listens. */
  url: string;
  valkey: Server;
  redis(name: string, ...values: string[]): Promise<unknown>;
  /** The keys that the processes were given for the two servers. */
  secrets: string[];
  /** Resolves once it takes runs. */
  addWorker(): Promise<void>;
  /** The oldest first, with `kill -9`. */
  killWorker(): Promise<void>;
  /** The last words of each process that ended by itself. */
  deaths: string[];
  remove(): Promise<void>;
}

export async function deploy(settings: object, variables: Record<string, string> = {}): Promise<Deployment> {
  // A signal alone would skip the handlers that end the other processes.
  process.once("SIGTERM", () => process.exit(1));
  // With no rewrite, the append-only file keeps all that Valkey was ever given.
  const [valkey, seaweed] = await Promise.all([startValkey({ "auto-aof-rewrite-percentage": "0" }), startSeaweed()]);
  const cwd = writeProject(settings);
  const env = {
    AGENT_SKILLS_REDIS_URL: valkey.url,
    AGENT_SKILLS_S3_URL: seaweed.s3.url,
    AGENT_SKILLS_S3_ACCESS_KEY_ID: seaweed.s3.accessKeyId,
    AGENT_SKILLS_S3_SECRET_ACCESS_KEY: seaweed.s3.secretAccessKey,
    ...variables,
  };
  const [living, workers, deaths] = [new Set<ChildProcess>(), [] as ChildProcess[], [] as string[]];
  process.on("exit", () => living.forEach((child) => child.kill("SIGKILL")));

  /** Gives the process, and what it said until it was ready. */
  function start(...args: string[]): Promise<{ child: ChildProcess; said: string }> {
    const bin = inRepo("packages/cli/bin/agent-skills.js");
    const child = spawn(process.execPath, [bin, ...args], { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
    living.add(child);
    let said = "";
    return new Promise((resolve, reject) => {
      child.stderr.on("data", (text) => {
        said = (said + text).slice(-4000);
        if (said.includes("Ctrl+C")) resolve({ child, said });
      });
      child.on("exit", () => {
        living.delete(child);
        if (!child.killed) deaths.push(said);
        reject(new Error(`${args[0]} did not start:\n${said}`));
      });
    });
  }
  async function kill(child: ChildProcess): Promise<void> {
    if (living.has(child)) await Promise.all([once(child, "exit"), child.kill("SIGKILL")]);
  }

  return {
    url: /http:\S+/.exec((await start("serve", "--port", "0")).said)![0],
    valkey,
    redis: (name, ...values) => command(valkey.url, name, ...values),
    secrets: [new URL(valkey.url).password, seaweed.s3.secretAccessKey],
    addWorker: async () => void workers.push((await start("worker")).child),
    killWorker: () => kill(workers.shift()!),
    deaths,
    async remove() {
      await Promise.all([...living].map(kill));
      await Promise.all([valkey.remove(), seaweed.remove()]);
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}

function writeProject(settings: object): string {
  const folder = mkdtempSync(join(tmpdir(), "cluster-bench-"));
  cpSync(inRepo("tools/bench/src/cluster/project"), folder, { recursive: true });
  const all = {
    skills: ["skills", ...SHIPPED.map((skill) => inRepo(`skills/${skill}`))],
    serve: { hooks: "hooks.js", max_concurrent: 4096 },
    ...settings,
  };
  writeFileSync(join(folder, "agent-skills.yaml"), JSON.stringify(all));
  writeFileSync(join(folder, "package.json"), '{"type": "module"}');
  mkdirSync(join(folder, "node_modules/@skills"), { recursive: true });
  symlinkSync(inRepo("packages/cluster"), join(folder, "node_modules/@skills/cluster"));
  return folder;
}
