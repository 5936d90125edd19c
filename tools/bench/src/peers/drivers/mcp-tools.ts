import { catalogue, MCP_TOOLS } from "../workload.js";
import { zodOf } from "./zod-schema.js";

interface Server {
  registerTool(name: string, config: never, run: never): unknown;
}

/** Both lines of the SDK register a tool in the same way. */
export function withTools<S extends Server>(server: S): S {
  for (const { name, description, input } of catalogue(MCP_TOOLS)) {
    const run = async () => ({ content: [{ type: "text", text: JSON.stringify({ ok: true }) }] });
    server.registerTool(name, { description, inputSchema: zodOf(input) } as never, run as never);
  }
  return server;
}
