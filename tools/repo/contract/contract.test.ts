// The contract through our own ways in. e2e/frameworks.e2e.ts puts it through each adapter.
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { inProcess } from "../../../packages/cli/test-support/in-process.js";
import { agentSkills } from "../../../packages/cli/test-support/index.js";
import { createRuntime, loadSkills } from "../../../packages/core/dist/index.js";
import { newFolder } from "../../../packages/core/test-support/folder.js";
import { ROOT } from "../prepare.js";
import { writeShop } from "./shop.js";
import { CONTRACT, type WayIn } from "./suite.js";

const shop = newFolder();
writeShop(shop);
const closers: (() => unknown)[] = [];
afterAll(async () => {
  await Promise.all(closers.map((close) => close()));
  rmSync(shop, { recursive: true, force: true });
});

async function library(): Promise<WayIn> {
  const runtime = createRuntime(await loadSkills(join(shop, "skills")).then(({ skills }) => ({ skills })));
  return (skill, input, approves) =>
    runtime.run(skill, input, { approve: () => approves }).catch((error) => ({ error }));
}

async function commandLine(): Promise<WayIn> {
  return async (skill, input, approves) => {
    const args = ["run", skill, "--input", JSON.stringify(input), "--json", ...(approves ? ["--yes"] : [])];
    const { stdout, code } = await inProcess(shop, args);
    const answer = JSON.parse(stdout);
    expect(code).toBe(answer.error ? 1 : 0);
    return answer;
  };
}

/** Starts a command that listens, and gives its address. */
async function listening(...command: string[]): Promise<string> {
  const serving = agentSkills(shop, [...command, "--port", "0"]);
  closers.push(() => (serving.child.kill(), serving));
  const ended = serving.then(({ stderr }) => [stderr]);
  const [greeting] = await Promise.race([once(serving.child.stderr!, "data"), ended]);
  const url = /http:\S+/.exec(greeting)?.[0];
  if (!url) throw new Error(`${command[0]} did not start: ${greeting}`);
  return url;
}

let mcpUrl: Promise<string> | undefined;

/** The official client, which only @skills/connect installs. */
async function mcp(via: "stdio" | "HTTP", versionNegotiation: object): Promise<WayIn> {
  const require = createRequire(join(ROOT, "packages/connect/package.json"));
  const { Client, StreamableHTTPClientTransport } = require("@modelcontextprotocol/client");
  const { StdioClientTransport } = require("@modelcontextprotocol/client/stdio");
  const client = new Client(
    { name: "contract", version: "1.0.0" },
    { capabilities: { elicitation: {} }, versionNegotiation },
  );
  let approving = false;
  client.setRequestHandler("elicitation/create", () =>
    approving ? { action: "accept", content: { approve: true } } : { action: "decline" },
  );
  const args = [join(ROOT, "packages/cli/bin/agent-skills.js"), "mcp"];
  await client.connect(
    via === "stdio"
      ? new StdioClientTransport({ command: process.execPath, args, cwd: shop })
      : new StreamableHTTPClientTransport(new URL(await (mcpUrl ??= listening("mcp", "--http")))),
  );
  closers.push(() => client.close());
  return async (name, input, approves) => {
    approving = approves;
    const { content, isError, _meta } = await client.callTool({ name, arguments: input });
    const { error, degraded } = _meta["agent-skills/run"];
    return isError ? { error } : { output: JSON.parse(content[0].text), degraded };
  };
}

async function http(): Promise<WayIn> {
  const url = await listening("serve");
  async function post(path: string, body: object): Promise<any> {
    const headers = { "content-type": "application/json" };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
  return async (skill, input, approved) => {
    const answer = await post(`/skills/${skill}/run`, input);
    return answer.status === "paused" ? post(`/approvals/${answer.approval.id}`, { approved }) : answer;
  };
}

describe.each([
  ["the library", library],
  ["the command line", commandLine],
  ["MCP 2025-11-25 on stdio", () => mcp("stdio", { mode: "legacy" })],
  ["MCP 2026-07-28 on stdio", () => mcp("stdio", { mode: { pin: "2026-07-28" } })],
  ["MCP 2025-11-25 on HTTP", () => mcp("HTTP", { mode: "legacy" })],
  ["MCP 2026-07-28 on HTTP", () => mcp("HTTP", { mode: { pin: "2026-07-28" } })],
  ["HTTP", http],
])("through %s", (_, open) => {
  let wayIn: WayIn;
  beforeAll(async () => void (wayIn = await open()));
  // oxlint-disable-next-line vitest/expect-expect -- the suite asserts
  it.each(CONTRACT)("%s", (_name, check) => check(wayIn, shop));
});
