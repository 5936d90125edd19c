import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { LARGEST_MESSAGE } from "../identity.js";
import { readMessages } from "../read-messages.js";
import { endWithProcess, OWN_GROUP, signalTree } from "./children.js";
import type { Program } from "./config.js";

/** How long a server gets after its input closes, and again after SIGTERM. */
const GRACE = 500;
const KEPT_LOG = 16_000;

/** Stdio to a server that we start. The SDK's own neither ends a launcher's children nor tells how the server died. */
export class ChildTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** How it ended, if that was not our doing. */
  fate: string | undefined;
  /** The end of its standard error. */
  log = "";
  readonly #program: Program;
  #child: ChildProcessWithoutNullStreams | undefined;
  #ended: Promise<void> | undefined;
  #closing: Promise<void> | undefined;

  constructor(program: Program) {
    this.#program = program;
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.#program;
    if (!existsSync(cwd)) throw new Error(`its cwd, ${cwd}, does not exist.`);
    // It gets PATH, HOME and a few more, and none of our keys.
    const options = { cwd, env: { ...getDefaultEnvironment(), ...env }, detached: OWN_GROUP, windowsHide: true };
    const child = (this.#child = spawn(command, args, options) as ChildProcessWithoutNullStreams);
    if (child.pid !== undefined) this.#watch(child);
    await once(child, "spawn").catch(({ code }: NodeJS.ErrnoException) => {
      if (code !== "ENOENT") throw new Error(`${command} cannot be run (${code}).`);
      const fix = /\s/.test(command) ? "Put its arguments in args." : "Install it, or give its full path.";
      throw new Error(`there is no program ${command}. ${fix}`);
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child!.stdin.write(serializeMessage(message));
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#stop());
  }

  #watch(child: ChildProcessWithoutNullStreams): void {
    const release = endWithProcess(child);
    const buffer = new ReadBuffer({ maxBufferSize: LARGEST_MESSAGE });
    // A broken pipe means that it has died, which is reported below.
    for (const source of [child, child.stdin]) source.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => (this.log = (this.log + text).slice(-KEPT_LOG)));
    child.stdout.on("data", (chunk: Buffer) => this.#read(buffer, chunk));
    child.on("exit", (code, signal) => {
      if (!this.#closing) this.fate = signal ? `it was ended by ${signal}.` : `it exited with code ${code}.`;
      if (OWN_GROUP) signalTree(child, "SIGKILL");
      release();
      // Something that left its group may hold the pipes open.
      const timer = setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), GRACE);
      child.on("close", () => clearTimeout(timer));
    });
    this.#ended = new Promise((resolve) => child.on("close", () => (resolve(), this.onclose?.())));
  }

  #read(buffer: ReadBuffer, chunk: Buffer): void {
    try {
      buffer.append(chunk);
    } catch {
      this.fate = `it sent a message of over ${LARGEST_MESSAGE / 1e6} MB.`;
      return void this.close();
    }
    readMessages(buffer, this);
  }

  async #stop(): Promise<void> {
    const child = this.#child;
    if (!child || !this.#ended) return;
    child.stdin.end();
    const timers = (["SIGTERM", "SIGKILL"] as const).map((signal, at) =>
      setTimeout(() => signalTree(child, signal), GRACE * (at + 1)),
    );
    await this.#ended;
    timers.forEach(clearTimeout);
  }
}
