import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { withTools } from "./mcp-tools.js";

await withTools(new McpServer({ name: "bench", version: "1.0.0" })).connect(new StdioServerTransport());
