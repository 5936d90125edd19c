// Real servers on loopback, each with a folder of its own, which tests and benchmarks start, stop and restart.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { S3mini } from "s3mini";
import { program } from "../../../tools/repo/programs.js";
import type { S3Options } from "../src/options.js";

const HOST = "127.0.0.1";
/** SeaweedFS would make seven volumes at a time. */
const ENV = { WEED_MASTER_VOLUME_GROWTH_COPY_1: "1" };

export interface Server {
  /** Starts it again, on the same port and data. Resolves once it serves. */
  start(): Promise<void>;
  /** By default as a crash would. */
  stop(signal?: NodeJS.Signals): Promise<void>;
  restart(signal?: NodeJS.Signals): Promise<void>;
  /** Its sockets stay open, and nothing answers. */
  freeze(): void;
  thaw(): void;
  /** Stops it, and deletes its data. */
  remove(): Promise<void>;
}

/** Ports that were free a moment ago. */
export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, HOST));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

async function supervise(path: string, args: string[], folder: string, probe: () => Promise<unknown>): Promise<Server> {
  let child: ChildProcess | undefined;
  const running = (): boolean => child?.exitCode === null && child.signalCode === null;
  const kill = (): void => void child?.kill("SIGKILL");
  const server: Server = {
    async start() {
      let output = "";
      child = spawn(path, args, { cwd: folder, env: { HOME: folder, ...ENV }, stdio: ["ignore", "pipe", "pipe"] });
      for (const stream of [child.stdout!, child.stderr!])
        stream.on("data", (text) => (output = (output + text).slice(-2000)));
      for (const deadline = Date.now() + 90_000; running() && Date.now() < deadline; await sleep(50)) {
        if (await probe().then(Boolean, () => false)) return;
      }
      await server.stop();
      throw new Error(`${path} did not start:\n${output}`);
    },
    async stop(signal = "SIGKILL") {
      if (running()) await Promise.all([once(child!, "exit"), child!.kill(signal)]);
    },
    restart: (signal) => server.stop(signal).then(server.start),
    freeze: () => void child?.kill("SIGSTOP"),
    thaw: () => void child?.kill("SIGCONT"),
    async remove() {
      await server.stop();
      process.off("exit", kill);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on("exit", kill);
  await server.start();
  return server;
}

/** Sends one command, on a connection of its own. */
export async function command<Reply = unknown>(
  url: string,
  name: string,
  ...values: (string | number)[]
): Promise<Reply> {
  const client = new Redis(url, { retryStrategy: null, disconnectTimeout: 0 }).on("error", () => {});
  return client.call(name, ...values).finally(() => client.disconnect()) as Promise<Reply>;
}

/** With a password, and with every write on disk before its reply. `config` adds to that, or overrides it. */
export async function startValkey(config: Record<string, string> = {}): Promise<Server & { url: string }> {
  const [port] = await freePorts(1);
  const [folder, password] = [mkdtempSync(join(tmpdir(), "valkey-")), crypto.randomUUID()];
  const all = {
    bind: HOST,
    port,
    requirepass: password,
    save: "",
    appendonly: "yes",
    appendfsync: "always",
    ...config,
  };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const url = `redis://:${password}@${HOST}:${port}`;
  const path = program("valkey-server", "valkey-server");
  return { url, ...(await supervise(path, args, folder, () => command(url, "PING"))) };
}

/** With keys, and one bucket. A start takes about 20 seconds. */
export async function startSeaweed(): Promise<Server & { s3: Required<S3Options> }> {
  const names = ["s3", "master", "volume", "filer"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const folder = mkdtempSync(join(tmpdir(), "seaweed-"));
  const [accessKey, secretKey] = [crypto.randomUUID(), crypto.randomUUID()];
  const identity = { name: "tests", credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities: [identity] }));
  const flags = {
    ...Object.fromEntries(names.map((name, at) => [name, ports[at]])),
    dir: folder,
    ip: HOST,
    "ip.bind": HOST,
    "master.telemetry": false,
    "master.volumeSizeLimitMB": 256,
    "master.electionTimeout": "1s",
    "volume.max": 100,
    "volume.minFreeSpace": "10MiB",
    "volume.preStopSeconds": 0,
    "filer.localSocket": join(folder, "filer.sock"),
    s3: true,
    "s3.ip.bind": HOST,
    "s3.config": join(folder, "s3.json"),
    "s3.localSocket": join(folder, "s3.sock"),
    "s3.port.iceberg": 0,
  };
  const args = ["-logtostderr", "server", ...Object.entries(flags).map(([name, value]) => `-${name}=${value}`)];
  const access = { region: "us-east-1", accessKeyId: accessKey, secretAccessKey: secretKey };
  const url = `http://${HOST}:${ports[0]}/skills`;
  const client = new S3mini({ ...access, endpoint: url, requestAbortTimeout: 5000 });
  async function probe(): Promise<boolean> {
    if (!(await client.bucketExists())) await client.createBucket();
    // It takes one write, and then stalls the rest until it has been up for about 15 seconds.
    await client.putObject("ready", "yes");
    await Promise.all([1, 2, 3, 4].map((at) => client.putObject(`ready-${at}`, "yes")));
    return (await client.getObject("ready")) === "yes";
  }
  const server = await supervise(program("seaweedfs", "weed"), args, folder, probe);
  async function remove(): Promise<void> {
    await server.remove();
    // No flag moves these sockets, and a killed server leaves them behind.
    for (const [at, name] of names.entries())
      rmSync(`/tmp/seaweedfs-${name.replace(".port.", "-")}-${ports[at]}.sock`, { force: true });
  }
  return { s3: { url, ...access }, ...server, remove };
}
