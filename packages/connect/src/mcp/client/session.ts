import { type CallToolResult, SseError, type StandardSchemaV1, type Tool } from "@modelcontextprotocol/client";
import { type Context, isRecord, SkillError } from "@skills/core";
import type { ServerEntry } from "./config.js";
import { type Fault, faultOf } from "./faults.js";
import { closeLink, type Link, NEVER, openLink } from "./link.js";
import type { ListedTool } from "./remote-server.js";
import type { Variables } from "./variables.js";

const MOST_TOOLS = 20_000;
const MOST_PAGES = 2000;

/** The SDK's own schema would refuse the whole list for one odd tool. */
const AS_IT_COMES: StandardSchemaV1<unknown, Record<string, unknown>> = {
  "~standard": { version: 1, vendor: "agent-skills", validate: (value) => ({ value: Object(value) }) },
};

/** A server's connection, which is opened on first use and again after it is lost. */
export class Session {
  readonly #name: string;
  readonly #entry: ServerEntry;
  readonly #variables: Variables;
  readonly #onList: (tools: unknown[]) => Promise<void>;
  /** Each link that has not finished closing, with its closing if that has begun. */
  readonly #links = new Map<Link, Promise<void> | undefined>();
  #current: Promise<{ link: Link; tools: unknown[] }> | undefined;
  #live: Link | undefined;
  #closed = false;

  constructor(name: string, entry: ServerEntry, variables: Variables, onList: (tools: unknown[]) => Promise<void>) {
    this.#name = name;
    this.#entry = entry;
    this.#variables = variables;
    this.#onList = onList;
  }

  /** Calls that come together share one start. */
  open(): Promise<{ link: Link; tools: unknown[] }> {
    return (this.#current ??= this.#start());
  }

  async call(
    tool: ListedTool,
    input: Record<string, unknown>,
    context: Context,
    again = false,
  ): Promise<CallToolResult> {
    const { link } = await this.open().catch((error) => Promise.reject(context.beforeEffect(error)));
    try {
      // With no output schema in the definition, the SDK leaves validation to the runtime.
      const toolDefinition = { name: tool.name, inputSchema: tool.inputSchema ?? { type: "object" } } as Tool;
      const options = { signal: context.signal, timeout: NEVER, toolDefinition };
      return await link.client.callTool({ name: tool.name, arguments: input }, options);
    } catch (thrown) {
      context.signal.throwIfAborted();
      const fault = this.#faultOf(thrown, link);
      if (fault.forgotten) this.#drop(link);
      if (fault.forgotten && !again) return this.call(tool, input, context, true);
      const error = this.#errorOf("failed", fault);
      throw fault.unheard ? context.beforeEffect(error) : error;
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const link of this.#links.keys()) this.#drop(link);
    await Promise.all(this.#links.values());
  }

  async #start(): Promise<{ link: Link; tools: unknown[] }> {
    const { place, startTimeout } = this.#entry;
    let [latest, late] = [undefined as Link | undefined, false];
    const onTry = (link: Link): void => {
      if (latest) this.#drop(latest);
      if (this.#closed || late) throw new Error("its connection has been closed.");
      this.#links.set((latest = link), undefined);
    };
    const starting = openLink(place, onTry).then(async (link) => {
      return { link, tools: this.#variables.hideIn(await listTools(link)) };
    });

    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      const message = `it did not answer within ${startTimeout / 1000} s. If it is only slow, raise its startTimeout.`;
      timer = setTimeout(() => ((late = true), reject(new Error(message))), startTimeout);
    });
    try {
      const started = await Promise.race([starting, deadline]).finally(() => clearTimeout(timer));
      this.#live = started.link;
      started.link.client.onclose = () => this.#drop(started.link);
      // The older HTTP transport would open a new stream by itself, into a session that was never initialized.
      started.link.client.onerror = (error) => error instanceof SseError && this.#drop(started.link);
      await this.#onList(started.tools);
      return started;
    } catch (thrown) {
      const error = this.#errorOf("did not start", this.#faultOf(thrown, latest), late);
      if (latest) this.#drop(latest);
      this.#current = undefined;
      throw error;
    }
  }

  #drop(link: Link): void {
    if (link === this.#live) this.#current = this.#live = undefined;
    if (!this.#links.has(link) || this.#links.get(link)) return;
    // A moment later, since closing a link may call back here at once.
    const closing = Promise.resolve(link).then(closeLink);
    this.#links.set(
      link,
      closing.finally(() => this.#links.delete(link)),
    );
  }

  #faultOf(thrown: unknown, link: Link | undefined): Fault {
    return faultOf(thrown, link, (text) => this.#variables.hideAll(text));
  }

  /** It has no `cause`, whose text could hold a secret. */
  #errorOf(what: string, { text, denied, retryable }: Fault, late = false): SkillError {
    const code = late ? "timeout" : denied ? "permission_denied" : "upstream_error";
    return new SkillError(code, `The MCP server ${this.#name} ${what}: ${text}`, { retryable });
  }
}

async function listTools({ client }: Link): Promise<unknown[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const [tools, cursors] = [[] as unknown[], new Set<unknown>()];
  let cursor: unknown;
  do {
    cursors.add(cursor);
    const params = cursor === undefined ? {} : { cursor };
    const page = await client.request({ method: "tools/list", params }, AS_IT_COMES, { timeout: NEVER });
    if (!Array.isArray(page.tools)) throw new Error("its answer to tools/list holds no list of tools.");
    if (tools.length + page.tools.length > MOST_TOOLS || cursors.size > MOST_PAGES) {
      throw new Error(`it lists over ${MOST_TOOLS} tools or ${MOST_PAGES} pages.`);
    }
    tools.push(...page.tools.map((tool) => (isRecord(tool) ? { ...tool, icons: undefined, _meta: undefined } : tool)));
    cursor = page.nextCursor;
  } while (cursor && !cursors.has(cursor));
  return tools;
}
