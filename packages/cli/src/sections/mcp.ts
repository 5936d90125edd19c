export interface McpSection {
  mcpServers?: Record<string, unknown>;
  mcp?: Record<string, unknown>;
}
