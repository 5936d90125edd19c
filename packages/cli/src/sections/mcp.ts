import type { McpServerConfig } from "@skills/connect/mcp";

export interface McpSection {
  mcpServers?: Record<string, McpServerConfig>;
  /** What the `mcp` command serves. */
  mcp?: {
    skills?: string[];
    scene?: string;
    search?: boolean;
    approved?: string[];
    host?: string;
    port?: number;
  };
}
