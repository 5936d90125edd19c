export interface McpSection {
  mcpServers?: Record<string, unknown>;
  /** What the `mcp` command serves. */
  mcp?: {
    skills?: string[];
    scene?: string;
    search?: boolean;
    approved?: string[];
  };
}
