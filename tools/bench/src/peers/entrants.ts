import type { Mode } from "./workload.js";

const ZOD = { zod: "4.6.7" };
const AI = { ai: "7.1.21", "@ai-sdk/openai-compatible": "3.0.103", ...ZOD };

/** Each is installed in a folder of its own. Ours are named without a version, and come from this checkout's tarballs. */
export const INSTALLS = {
  http: {},
  skills: ["@skills/core", "@skills/agent", "@skills/model"],
  "skills-mcp": ["@skills/connect"],
  "skills-cli": ["@skills/cli"],
  ai: AI,
  "ai-code": { ...AI, "@ai-sdk/code-mode": "1.0.42" },
  agents: { "@openai/agents": "0.20.0", ...ZOD },
  langchain: { langchain: "1.6.7", "@langchain/core": "1.5.1", "@langchain/openai": "1.8.5", ...ZOD },
  mastra: { "@mastra/core": "1.85.0", ...ZOD },
  "sdk-1": { "@modelcontextprotocol/sdk": "1.32.3", ...ZOD },
  "sdk-2": { "@modelcontextprotocol/server": "2.6.0", ...ZOD },
} satisfies Record<string, string[] | Record<string, string>>;

export type Install = keyof typeof INSTALLS;

export interface Entrant {
  label: string;
  /** What `--peers` calls it. Ours always run. */
  peer?: string;
  /** The floor checks nothing, so no ratio is taken against it. */
  side: "ours" | "peer" | "floor";
  install: Install;
  /** A file in drivers/. Without one, it is the `agent-skills` command. */
  driver?: string;
  mode?: Mode;
  args?: string[];
}

function peer(label: string, install: Install): Entrant {
  return { label, peer: install, side: "peer", install, driver: install };
}

function variant(base: Entrant, label: string, changes: Partial<Entrant>): Entrant {
  return { ...base, label: `${base.label}, ${label}`, ...changes };
}

export const ours: Entrant = { label: "agent-skills", side: "ours", install: "skills", driver: "skills" };
export const ourWorkflow = variant(ours, "as a workflow", { mode: "workflow" });
export const floor: Entrant = { ...peer("node:http, no checks", "http"), side: "floor" };

const ai = peer("Vercel AI SDK", "ai");
const langchain = peer("LangChain", "langchain");
const mastra = peer("Mastra", "mastra");
export const peers = [ai, peer("OpenAI Agents", "agents"), langchain, mastra];

export const searchingPeers = [
  variant(ai, "tool search", { mode: "search" }),
  variant(langchain, "tool selector", { mode: "search" }),
  variant(mastra, "tool search", { driver: "mastra-search" }),
];

export const codingPeers = [
  variant(ai, "code mode", { install: "ai-code", driver: "ai-code" }),
  variant(mastra, "code mode", { driver: "mastra-code" }),
];

const ourServer: Entrant = { label: "serveMcpStdio", side: "ours", install: "skills-mcp", driver: "mcp-skills" };
export const ourServers: Entrant[] = [
  ourServer,
  variant(ourServer, "with privateStdio", { args: ["--private"] }),
  { label: "agent-skills mcp", side: "ours", install: "skills-cli" },
];

export const peerServers: Entrant[] = [
  { ...peer("MCP SDK 1", "sdk-1"), driver: "mcp-sdk-1" },
  { ...peer("MCP SDK 2", "sdk-2"), driver: "mcp-sdk-2" },
];
