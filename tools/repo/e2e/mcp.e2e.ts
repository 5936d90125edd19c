// The installed command sits between the official clients and a published server, as server to one and client to the other.
import { beforeAll, expect, inject, test } from "vitest";
import { temporaryFolder } from "./folder.js";

const project = temporaryFolder();

const SETTINGS = {
  mcpServers: {
    disk: { command: "npx", args: ["mcp-server-filesystem", "${workspaceFolder}/data"], trust: ["read_text_file"] },
    // A list that is pasted from a desktop client often holds the project itself.
    self: { command: "npx", args: ["agent-skills", "mcp"], tools: ["copy"], startTimeout: "2m" },
    gone: { command: "no-such-program" },
  },
};

const COPY = `name: copy
description: Copies a text file.
parameters: {from: {type: string}, to: {type: string}}
steps:
  - {id: read, skill: disk_read_text_file, with: {path: {$from: inputs.from}}}
  - {id: write, skill: disk_write_file, with: {path: {$from: inputs.to}, content: {$from: read.content}}}
`;

const CLIENT = `
import { resolve } from "node:path";
const [revision, action] = process.argv.slice(2);
const old = revision === "2025-11-25";
const { Client } = await import(old ? "@modelcontextprotocol/sdk/client/index.js" : "@modelcontextprotocol/client");
const { StdioClientTransport } = await import(old ? "@modelcontextprotocol/sdk/client/stdio.js" : "@modelcontextprotocol/client/stdio");
const { ElicitRequestSchema } = await import("@modelcontextprotocol/sdk/types.js");

const asked = [];
const options = { capabilities: { elicitation: {} }, versionNegotiation: { mode: { pin: revision } } };
const client = new Client({ name: "test", version: "1.0.0" }, options);
client.setRequestHandler(old ? ElicitRequestSchema : "elicitation/create", ({ params }) => (asked.push(params.message), { action }));
const args = ["mcp", "copy", "--project", process.cwd()];
await client.connect(new StdioClientTransport({ command: resolve("node_modules/.bin/agent-skills"), args, cwd: "/" }));
const { tools } = await client.listTools();
const input = { from: resolve("data/tea.txt"), to: resolve("data", revision + action) };
const { isError = false } = await client.callTool({ name: "copy", arguments: input });
await client.close();
console.log(JSON.stringify({ tools: tools.map(({ name }) => name), asked, isError }));
`;

beforeAll(async () => {
  project.write("package.json", "{}");
  project.write(".npmrc", `@skills:registry=${inject("registry").url}\n`);
  project.write("agent-skills.yaml", JSON.stringify(SETTINGS, null, "\t"));
  project.write("skills/copy/SKILL.yaml", COPY);
  project.write("data/tea.txt", "龙井");
  project.write("client.mjs", CLIENT);
  const official = ["client@2", "sdk@1", "server-filesystem"].map((name) => `@modelcontextprotocol/${name}`);
  await project.run("npm", "install", "@skills/cli", ...official);
});

test("a dead server, and the project as its own server, leave the rest listed", async () => {
  const { skills, problems } = JSON.parse(await project.run("npx", "agent-skills", "list", "--json"));
  expect(skills.map(({ name }: { name: string }) => name)).toEqual(expect.arrayContaining(["copy", "disk_write_file"]));
  expect(problems).toMatchObject([{ message: expect.stringContaining("no program no-such-program") }]);
});

test.each(["2025-11-25", "2026-07-28"])("a client of %s approves a workflow's foreign step", async (revision) => {
  const call = async (action: string): Promise<unknown> =>
    JSON.parse(await project.run(process.execPath, "client.mjs", revision, action));
  const seen = { tools: ["copy"], asked: [expect.stringMatching(/^disk_write_file[^]*龙井/)] };
  expect(await call("decline")).toEqual({ ...seen, isError: true });
  expect(() => project.read(`data/${revision}decline`)).toThrow("ENOENT");
  expect(await call("accept")).toEqual({ ...seen, isError: false });
  expect(project.read(`data/${revision}accept`)).toBe("龙井");
});
