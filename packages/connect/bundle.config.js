// The SDK picks its platform's parts through `_shims`. Ours leaves out its ajv, a third of the server's code.
export default { alias: { "@modelcontextprotocol/server/_shims": "./src/mcp/server/sdk-shims.ts" } };
