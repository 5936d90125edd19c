import type { CallToolResult } from "@modelcontextprotocol/client";
import { type Context, SkillError } from "@skills/core";
import { canonicalJson, sha256 } from "@skills/core/internal";
import { readEntry, type ServerEntry } from "./config.js";
import type { McpClientOptions } from "./options.js";
import type { Session } from "./session.js";
import { Variables } from "./variables.js";

/** Raise it when a stored list changes form. One of another form is asked for again. */
const FORMAT = 1;
const LIST_LASTS = 24 * 3_600_000;
/** So that a server that hangs delays one command, and not each. */
const SILENCE_LASTS = 5 * 60_000;
const PATIENCE = 2000;

/** A tool as its server lists it. Only the name has been checked. */
export interface ListedTool {
  name: string;
  [field: string]: unknown;
}

type Stored = { v: number; at: number } & ({ tools: unknown[] } | { silence: string });

/** One entry of `mcpServers`. Until it must be asked something, neither it nor the SDK is started. */
export class RemoteServer {
  readonly name: string;
  readonly entry: ServerEntry;
  readonly #variables: Variables;
  readonly #options: McpClientOptions;
  readonly #key: string;
  #session: Promise<Session> | undefined;
  #closed = false;

  /** Throws an `EntryError`. */
  constructor(name: string, given: unknown, options: McpClientOptions) {
    const { env = process.env, cwd = process.cwd(), childEnv } = options;
    this.name = name;
    this.#options = options;
    this.#variables = new Variables(env, cwd);
    this.entry = readEntry(given, this.#variables, cwd);
    const { place, startTimeout } = this.entry;
    // Another token may see other tools.
    this.#key = `mcp-${sha256(canonicalJson([place, startTimeout]))}`;
    if ("command" in place) Object.assign(place.env, childEnv);
  }

  async list(suffices: (stored: unknown[]) => boolean): Promise<unknown[]> {
    const { refresh, onWait } = this.#options;
    const stored = await this.#recall();
    if (!refresh && stored && "tools" in stored && suffices(stored.tools)) return stored.tools;
    const silence = stored && "silence" in stored && suffices([]) ? stored.silence : undefined;
    const leftOut = (): SkillError =>
      new SkillError("timeout", `${silence} For a few minutes it is left out, unless you run one of its skills.`);
    if (silence && !refresh) throw leftOut();

    const opening = (await this.#connect()).open().catch(async (error) => {
      if (error instanceof SkillError && error.code === "timeout") await this.#keep({ silence: error.message });
      throw error;
    });
    let timer: NodeJS.Timeout | undefined;
    // One that has just been silent gets a short chance to show that it is back.
    const patience = new Promise<never>((_, reject) => {
      timer = setTimeout(() => (silence ? reject(leftOut()) : onWait?.(this.name)), PATIENCE);
    });
    return (await Promise.race([opening, patience]).finally(() => clearTimeout(timer))).tools;
  }

  async call(tool: ListedTool, input: Record<string, unknown>, context: Context): Promise<CallToolResult> {
    if (this.#closed)
      throw context.beforeEffect(new SkillError("cancelled", `The MCP server ${this.name} was closed.`));
    const result = await (await this.#connect()).call(tool, input, context);
    return this.#variables.hideIn(result, result.isError);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await (await this.#session)?.close();
  }

  #connect(): Promise<Session> {
    const onList = (tools: unknown[]): Promise<void> => this.#keep({ tools });
    return (this.#session ??= import("./session.js").then(
      ({ Session }) => new Session(this.name, this.entry, this.#variables, onList),
    ));
  }

  // The store only saves time, so a fault in it stops nothing.
  async #recall(): Promise<Stored | undefined> {
    try {
      const stored = JSON.parse((await this.#options.store?.get(this.#key)) ?? "{}") as Stored;
      const age = Date.now() - stored.at;
      return stored.v === FORMAT && age >= 0 && age < ("tools" in stored ? LIST_LASTS : SILENCE_LASTS)
        ? stored
        : undefined;
    } catch {
      return undefined;
    }
  }

  async #keep(news: { tools: unknown[] } | { silence: string }): Promise<void> {
    await this.#options.store?.set(this.#key, JSON.stringify({ v: FORMAT, at: Date.now(), ...news })).catch(() => {});
  }
}
