// A server of 2025-11-25 on stdio, written without the SDK so that it can misbehave. Its arguments say how.
// It appends what happens to the file that LOG names.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const has = (quirk) => process.argv.includes(quirk);
const log = (line) => process.env.LOG && appendFileSync(process.env.LOG, `${line}\n`);
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const text = (value) => ({ content: [{ type: "text", text: value }] });
const inputSchema = { type: "object", properties: { text: { type: "string" } } };

const TOOLS = {
  echo: { annotations: { readOnlyHint: true }, call: (input) => text(input.text) },
  "stock.count": {
    outputSchema: { type: "object", properties: { tins: { type: "integer" } }, required: ["tins"] },
    call: (input) => ({ content: [], structuredContent: { tins: input.text ?? 3, shelf: "B" } }),
  },
  takePhoto: {
    call: () => ({
      content: [
        { type: "text", text: "Shelf B" },
        { type: "image", mimeType: "image/png", data: "AAEC" },
        { type: "resource", resource: { uri: "shop:note", text: "is full" } },
      ],
    }),
  },
  environment: {
    call: () => text(JSON.stringify({ env: process.env, args: process.argv.slice(2), cwd: process.cwd() })),
  },
  fail: { call: () => ({ ...text(`No stock for ${process.env.SHOP_PASS}.`), isError: true }) },
  hang: { call: () => void log("hanging") },
  die: { call: () => process.exit(3) },
  ...(has("--odd") && {
    bad: { outputSchema: { type: "object", properties: { r: { $ref: "#/$defs/Gone" } } } },
    bare: { inputSchema: null, description: 7, call: () => text("bare") },
  }),
};

log(`started ${process.pid}`);
process.stdout.write('Shop server 1.0\n{"level":"info"}\n');
if (has("--crash")) throw new Error(`The password ${process.env.SHOP_PASS} is wrong.`);
if (has("--stubborn")) {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (has("--silent")) continue;
  if (method === "initialize") {
    const serverInfo = { name: "shop", version: "1.0.0" };
    send({ id, result: { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo } });
  } else if (method === "tools/list") {
    const all = Object.entries(TOOLS).map(([name, tool]) => ({
      name,
      description: `Does ${name}.`,
      inputSchema,
      ...tool,
    }));
    const at = Number(params?.cursor ?? 0);
    const last = has("--odd") ? "3" : undefined;
    send({ id, result: { tools: all.slice(at, at + 3), nextCursor: at + 3 < all.length ? String(at + 3) : last } });
  } else if (method === "tools/call") {
    const result = TOOLS[params.name].call(params.arguments);
    if (result) send({ id, result });
  } else if (method === "notifications/cancelled") log("cancelled");
  else if (id !== undefined) process.exit(1);
}
