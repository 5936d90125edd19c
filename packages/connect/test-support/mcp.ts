// Shared by the tests of MCP, here and in the command line.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport, type StdioServerParameters } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { onTestFinished } from "vitest";
import { folderWith } from "../../core/test-support/folder.js";

export const ODD_SERVER = fileURLToPath(new URL("odd-mcp-server.js", import.meta.url));

/** An entry for the odd server, and what its processes have logged. */
export function oddServer(...quirks: string[]): {
  entry: { command: string; args: string[]; env: Record<string, string> };
  log(): string[];
  pids(): number[];
} {
  const LOG = join(folderWith({}), "log");
  const log = (): string[] => (existsSync(LOG) ? readFileSync(LOG, "utf8").trim().split("\n") : []);
  return {
    entry: { command: process.execPath, args: [ODD_SERVER, ...quirks], env: { LOG } },
    log,
    pids: () => log().flatMap((line) => (line.startsWith("started") ? Number(line.split(" ")[1]) : [])),
  };
}

export function isRunning(pid: number): boolean {
  try {
    // Where nothing reaps orphans, as in a container, one that has ended stays as a zombie.
    return process.platform === "linux"
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** The official client of 2025-11-25, connected until the test ends. */
export async function officialClient(
  to: StdioServerParameters | { url: string; headers?: Record<string, string> },
): Promise<Client> {
  const client = new Client({ name: "test", version: "1.0.0" });
  onTestFinished(() => client.close());
  await client.connect(
    "url" in to
      ? new StreamableHTTPClientTransport(new URL(to.url), { requestInit: { headers: to.headers } })
      : new StdioClientTransport(to),
  );
  return client;
}
