// Each half of the SDK takes tens of milliseconds to load, so it is imported on use.
import type { McpClientOptions, McpServerConfig, McpSkills } from "./client/options.js";
import type { McpHandler, McpOptions, McpStdioOptions } from "./server/options.js";

export type { McpClientOptions, McpServerConfig, McpSkills } from "./client/options.js";
export type { McpHandler, McpOptions, McpStdioOptions, Search, Stdio } from "./server/options.js";
export { privateStdio } from "./server/private-stdio.js";

/** Serves a runtime's skills to one client. It resolves when the input has closed and the last run has cleaned up. */
export async function serveMcpStdio(options: McpStdioOptions): Promise<void> {
  return (await import("./server/stdio.js")).serve(options);
}

/** A runtime's skills as a Streamable HTTP endpoint. */
export async function createMcpHandler(options: McpOptions): Promise<McpHandler> {
  return (await import("./server/http.js")).createHandler(options);
}

/** The tools of MCP servers, as skills. It never throws for a bad server or tool: that one is in `problems`. */
export async function connectMcpServers(
  servers: Readonly<Record<string, McpServerConfig>>,
  options: McpClientOptions = {},
): Promise<McpSkills> {
  return (await import("./client/connect.js")).connect(servers, options);
}
