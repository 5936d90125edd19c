import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { isRunning, officialClient, oddServer } from "../../connect/test-support/mcp.js";
import { agentSkills, folderWith } from "../test-support/index.js";

const BIN = fileURLToPath(new URL("../bin/agent-skills.js", import.meta.url));
const until = (check: () => void) => vi.waitFor(check, 20_000);

const manifest = (name: string, rest = "safety_tags: []") =>
  `name: ${name}\ndescription: The ${name} skill.\n${rest}\n`;
const SKILLS = {
  "skills/noisy/SKILL.yaml": manifest("noisy", "domain: loud"),
  "skills/noisy/execute.js": `
    import { execSync } from "node:child_process";
    import { writeSync } from "node:fs";
    console.log("loading");
    export default () => {
      process.stdout.write("stream ");
      writeSync(1, "descriptor ");
      execSync("echo child && cat", { stdio: "inherit" });
      Promise.reject(new Error("stray"));
      return "done";
    };`,
  "skills/order/SKILL.yaml": manifest("order", "safety_tags: [writes_data]"),
  "skills/order/execute.js": 'export default () => "ordered";',
  "skills/brew/SKILL.yaml": manifest("brew", "timeout: 1h"),
  "skills/brew/execute.js": `
    import { writeFileSync } from "node:fs";
    export default (context) => {
      context.defer(() => writeFileSync("cleaned", ""));
      console.log("brewing");
      return new Promise(() => setInterval(() => {}, 1000));
    };`,
};

/** The command, with what it has printed so far. */
function start(cwd: string, args: string[], env = {}) {
  const running = agentSkills(cwd, args, env);
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) running.child[name]!.on("data", (text) => (printed[name] += text));
  onTestFinished(() => void running.child.kill());
  return { running, printed, child: running.child };
}

describe.skipIf(process.platform === "win32")("mcp", () => {
  it("keeps stdio clean whatever a skill prints, and cleans up and exits when its input closes", async () => {
    const cwd = folderWith(SKILLS);
    const { running, printed, child } = start(cwd, ["mcp"]);
    const send = (id: number, method: string, params: object) =>
      child.stdin!.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    send(1, "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "t", version: "1" } });
    child.stdin!.write("not JSON\n");
    send(2, "tools/call", { name: "noisy" });
    send(3, "tools/call", { name: "brew" });
    await until(() => expect([printed.stdout, printed.stderr].join()).toMatch(/"id":2[^]*brewing/));
    send(4, "tools/list", {});
    child.stdin!.end();

    const { code, stdout, stderr } = await running;
    const messages = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(messages.map(({ id }) => id)).toEqual([1, 2, 4]);
    expect(messages[1].result.content[0].text).toBe("done");
    for (const text of ["loading", "stream descriptor child", "Error: stray"]) expect(stderr).toContain(text);
    expect([code, existsSync(join(cwd, "cleaned"))]).toEqual([0, true]);
  });

  it("serves a scene and named skills of another folder, with what the settings approve", async () => {
    const settings = "scenes: {party: {domains: [loud], instructions: Be loud.}}\nmcp: {approved: [order]}";
    const project = folderWith({ ...SKILLS, "agent-skills.yaml": settings });
    const args = [BIN, "mcp", "order", "--scene", "party", "--project", project];
    const client = await officialClient({ command: process.execPath, args, cwd: folderWith({}) });
    expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual(["noisy", "order"]);
    expect(client.getInstructions()).toBe("Be loud.");
    expect((await client.callTool({ name: "order" })).content).toEqual([{ type: "text", text: "ordered" }]);
  });

  it("serves HTTP behind the guards, until it is told to stop", async () => {
    const token = "a-token-of-some-length";
    const hooks = {
      "agent-skills.yaml": "serve: {hooks: hooks.mjs}",
      "hooks.mjs": `export const authenticate = () => "ann", allow = ({ skill }, caller) => caller === "ann" && skill.name !== "brew";`,
    };
    const args = ["mcp", "--http", "--port", "0", "--search"];
    const { running, printed, child } = start(folderWith({ ...SKILLS, ...hooks }), args, { AGENT_SKILLS_TOKEN: token });
    await until(() => expect(printed.stderr).toContain("Serving MCP"));
    const url = /http:\S+\/mcp/.exec(printed.stderr)![0];
    const headers = { authorization: `Bearer ${token}` };
    expect((await fetch(url, { method: "POST" })).status).toBe(401);
    expect((await fetch(url, { method: "POST", headers: { ...headers, origin: "http://a.invalid" } })).status).toBe(
      403,
    );

    const client = await officialClient({ url, headers });
    const found = await client.callTool({ name: "find_skills", arguments: { request: "order or brew" } });
    expect(found.structuredContent).toMatchObject({ skills: [{ name: "order" }] });
    child.kill("SIGTERM");
    expect((await running).code).toBe(0);
  });
});

describe.skipIf(process.platform === "win32")("mcpServers", () => {
  function project() {
    const [shop, mute] = [oddServer("--stubborn"), oddServer("--silent", "--stubborn")];
    const mcpServers = { shop: { ...shop.entry, trust: true }, mute: { ...mute.entry, startTimeout: "1h" } };
    const workflow = (name: string, step: string) => manifest(name, `safety_tags: []\nsteps: [${step}]`);
    const cwd = folderWith({
      "agent-skills.yaml": JSON.stringify({ mcpServers }),
      "skills/say_hello/SKILL.yaml": workflow("say_hello", "{skill: shop_echo, with: {text: hello}}"),
      "skills/local/SKILL.yaml": manifest("local"),
      "skills/local/execute.js": 'export default () => "here";',
    });
    return { cwd, shop, mute };
  }

  it("starts only the servers that a command needs, and ends them with it", async () => {
    const { cwd, shop, mute } = project();
    expect(await agentSkills(cwd, ["run", "local"])).toEqual({ code: 0, stdout: "here\n", stderr: "" });
    expect(shop.pids()).toEqual([]);
    expect(JSON.parse((await agentSkills(cwd, ["run", "say-hello"])).stdout)).toEqual({ text: "hello" });
    expect((await agentSkills(cwd, ["check"])).code).toBe(0);
    expect([shop.pids().map(isRunning), mute.pids()]).toEqual([[false], []]);
  });

  it("gives a dead server's reason for a tool of that server, and for no other name", async () => {
    const dead = { command: process.execPath, args: ["-e", "console.error('no licence'); process.exit(3)"] };
    const cwd = folderWith({ "agent-skills.yaml": JSON.stringify({ mcpServers: { dead } }) });
    const errorOf = async (name: string) => JSON.parse((await agentSkills(cwd, ["run", name, "--json"])).stdout).error;
    expect((await errorOf("dead_tool")).message).toMatch(/mcpServers\.dead: .*no licence/s);
    expect((await errorOf("other_tool")).code).toBe("not_found");
  });

  it("ends them when the command is killed", async () => {
    const { cwd, shop, mute } = project();
    const { child } = start(cwd, ["list"]);
    const pids = () => [...shop.pids(), ...mute.pids()];
    await until(() => expect(pids().map(isRunning)).toEqual([true, true]));
    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([null, "SIGTERM"]);
    await until(() => expect(pids().map(isRunning)).toEqual([false, false]));
  });
});
