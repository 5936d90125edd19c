// Shared by the cluster's own tests.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRuntime, type RuntimeOptions } from "@skills/core";
import { inject, onTestFinished } from "vitest";
import { folderWith } from "../../core/test-support/folder.js";
import { type Cluster, type ClusterOptions, createCluster, type WorkerOptions } from "../src/index.js";
import { openLinks } from "../src/links.js";
import { settingsOf } from "../src/options.js";
import { command, startValkey } from "./servers.js";

export { failure, skill } from "../../core/test-support/index.js";
export { until } from "../../queue/test-support/contract.js";

const WORKER = fileURLToPath(new URL("worker-process.js", import.meta.url));

/** An empty namespace on the shared servers, and ways to join it. All of it stops when the test ends. */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- its parts are described below
export function deployment(given: ClusterOptions = {}) {
  const options = { ...inject("servers"), namespace: `test-${crypto.randomUUID()}`, ...given };
  const folder = folderWith({});
  const problems: string[] = [];

  /** As another process would. */
  function connect(own: ClusterOptions = {}): Cluster {
    const cluster = createCluster({ ...options, ...own });
    onTestFinished(() => cluster.close().catch(() => {}));
    return cluster;
  }

  /** A worker in this process. Gives what stops it. */
  function work(runtimeOptions: RuntimeOptions, own: Partial<WorkerOptions> = {}): () => Promise<void> {
    const [cluster, stop] = [connect(), new AbortController()];
    const runtime = createRuntime({ stores: cluster.stores, ...runtimeOptions });
    const onProblem = (message: string): void => void problems.push(message);
    const working = cluster.work({ runtime, signal: stop.signal, drain: "200ms", onProblem, ...own });
    const end = (): Promise<void> => (stop.abort(), working);
    onTestFinished(end);
    return end;
  }

  /** A worker in a process of its own, with the skills of worker-process.js. */
  function spawnWorker(own: Partial<WorkerOptions> = {}): ChildProcess & { ended: Promise<unknown[]> } {
    const child = spawn(process.execPath, [WORKER, JSON.stringify([options, own])], { cwd: folder, stdio: "inherit" });
    const ended = once(child, "exit");
    onTestFinished(async () => void (child.kill("SIGKILL"), await ended));
    return Object.assign(child, { ended });
  }

  const redis = <Reply>(name: string, ...values: (string | number)[]) => command<Reply>(options.redis, name, ...values);
  return {
    options,
    folder,
    problems,
    connect,
    work,
    spawnWorker,
    redis,
    bucket: openLinks(settingsOf(options)).bucket!,
    keys: (pattern = "*"): Promise<string[]> => redis<string[]>("KEYS", `${options.namespace}:${pattern}`),
    /** What the skills of the workers' processes have done. */
    deeds: (): string[] =>
      existsSync(join(folder, "deeds")) ? readFileSync(join(folder, "deeds"), "utf8").trim().split("\n") : [],
  };
}

/** A server that the test may break. */
export async function ownValkey(config?: Record<string, string>): ReturnType<typeof startValkey> {
  const valkey = await startValkey(config);
  onTestFinished(() => valkey.remove());
  return valkey;
}

/** Each key of a namespace, with all that it holds, as commands that would write it again. */
export async function dump(url: string, namespace: string): Promise<string[][]> {
  const commands: string[][] = [];
  for (const key of (await command<string[]>(url, "KEYS", `${namespace}:*`)).sort()) {
    const read = async (name: string, ...values: string[]) => {
      const reply = await command<object>(url, name, key, ...values);
      return (typeof reply === "string" || Array.isArray(reply) ? [reply] : Object.entries(reply)).flat(2).map(String);
    };
    const type = await command<string>(url, "TYPE", key);
    if (type === "string") commands.push(["SET", key, ...(await read("GET"))]);
    if (type === "hash") commands.push(["HSET", key, ...(await read("HGETALL"))]);
    if (type === "list") commands.push(["RPUSH", key, ...(await read("LRANGE", "0", "-1"))]);
    if (type === "set") commands.push(["SADD", key, ...(await read("SMEMBERS"))]);
    if (type === "zset") commands.push(["ZADD", key, ...(await read("ZRANGE", "0", "-1", "WITHSCORES")).reverse()]);
  }
  return commands;
}
