import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { withTools } from "./mcp-tools.js";

serveStdio(() => withTools(new McpServer({ name: "bench", version: "1.0.0" })));
