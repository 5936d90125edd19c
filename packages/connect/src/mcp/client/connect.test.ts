import { once } from "node:events";
import { realpathSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createMemoryStore, createRuntime, defineSkill, type RunEvent } from "@skills/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { failure } from "../../../../core/test-support/failure.js";
import { folderWith } from "../../../../core/test-support/folder.js";
import { isRunning, ODD_SERVER, oddServer } from "../../../test-support/mcp.js";
import { connectMcpServers, createMcpHandler, type McpClientOptions } from "../index.js";

const until = (check: () => void) => vi.waitFor(check, 20_000);

async function open(servers: Record<string, any>, options?: McpClientOptions) {
  const mcp = await connectMcpServers(servers, options);
  onTestFinished(mcp.close);
  const events: RunEvent[] = [];
  const runtime = createRuntime({ skills: mcp.skills, payloads: true, onEvent: (event) => events.push(event) });
  const output = async (name: string, input?: object) => (await runtime.run<any>(name, input)).output;
  const names = mcp.skills.map(({ name }) => name);
  return { ...mcp, runtime, events, output, names, messages: mcp.problems.map(({ message }) => message) };
}

describe("a server that is started", () => {
  it("gives every page of tools, and one bad schema costs only its tool", async () => {
    const { names, problems, output } = await open({ shop: { ...oddServer("--odd").entry, trust: true } });
    const tools = "echo stock_count take_photo environment fail hang die bare".split(" ");
    expect(names).toEqual(tools.map((tool) => `shop_${tool}`));
    expect(problems).toMatchObject([
      { skill: "shop_bad", message: expect.stringContaining('outputSchema#/properties/r/$ref is "#/$defs/Gone"') },
    ]);
    expect(await output("shop_bare")).toEqual({ text: "bare" });
  });

  it("turns text, JSON, structured content, images and errors into outputs", async () => {
    const { output, runtime } = await open({ shop: { ...oddServer().entry, trust: true } });
    expect(await output("shop_echo", { text: "茶" })).toEqual({ text: "茶" });
    expect(await output("shop_echo", { text: '{"a":[1]}' })).toEqual({ text: '{"a":[1]}', data: { a: [1] } });
    expect(await output("shop_stock_count")).toEqual({ tins: 3, shelf: "B" });
    expect(await output("shop_take_photo")).toEqual({
      text: "Shelf B\nis full",
      attachments: [{ type: "image", mimeType: "image/png", base64: "AAEC" }],
    });
    expect(await failure(runtime.run("shop_fail"))).toMatchObject({ code: "upstream_error", retryable: false });
    expect((await failure(runtime.run("shop_echo", { text: 1 }))).code).toBe("invalid_input");
    expect((await failure(runtime.run("shop_stock_count", { text: "many" }))).code).toBe("invalid_output");
  });

  it("needs approval whatever it says of itself, until it is trusted", async () => {
    const { entry } = oddServer();
    const { runtime, output } = await open({ far: entry, near: { ...entry, trust: ["echo", "stock.count"] } });
    for (const name of ["far_echo", "near_take_photo"])
      expect((await failure(output(name))).code).toBe("approval_refused");
    expect((await runtime.run("far_echo", { text: "hi" }, { approve: () => true })).output).toEqual({ text: "hi" });
    expect(await output("near_stock_count")).toMatchObject({ tins: 3 });
    expect(runtime.list({ safety: "read-only" }).map(({ skill }) => skill.name)).toEqual(["near_echo"]);
  });

  it("gets its own variables and none of ours, and its secrets reach no result, error or trace", async () => {
    vi.stubEnv("OPENAI_API_KEY", "sk-ours-0123456789");
    const cwd = realpathSync(folderWith({ "data/.keep": "", ".env": "\uFEFFFROM_FILE=yes\r\n" }));
    const shop = {
      command: process.execPath,
      args: [ODD_SERVER, "${workspaceFolder}/data", "${env:SHELF}", "${NONE:-plain}", 8080, "${input:shop-id}"],
      env: { SHOP_PASS: "${MY_TOKEN}" },
      envFile: ".env",
      cwd: "data",
      trust: true,
      alwaysAllow: [],
    };
    const env = { MY_TOKEN: "open sesame/1", SHELF: "shelf-seven", SHOP_ID: "9" };
    const { output, events, messages } = await open(
      { shop, down: { ...shop, args: [ODD_SERVER, "--crash"] } },
      { env, cwd },
    );
    const { data } = await output("shop_environment");
    expect(data).toMatchObject({ cwd: `${cwd}/data`, args: [`${cwd}/data`, "shelf-seven", "plain", "8080", "9"] });
    expect(data.env).toMatchObject({ SHOP_PASS: "${MY_TOKEN}", FROM_FILE: "yes" });
    expect(data.env).not.toHaveProperty("OPENAI_API_KEY");
    expect((await failure(output("shop_fail"))).message).toContain("No stock for ${MY_TOKEN}.");
    expect(messages[0]).toContain("exited with code 1. It wrote: Error: The password ${MY_TOKEN} is wrong.");
    expect(JSON.stringify([events, messages])).not.toContain("sesame");
  });

  it("names what is wrong with each other entry, and serves the rest", async () => {
    const { entry } = oddServer();
    const { names, messages } = await open(
      {
        shop: { ...entry, tools: ["echo", "die"], disabledTools: ["die"] },
        off: { command: "${UNSET}", disabled: true },
        a: { command: "no-such-program-here" },
        b: { command: "npx -y some-server" },
        c: { ...entry, env: { KEY: "${UNSET}" } },
        d: { ...entry, args: "--flag" },
        e: { servers: entry },
        f: { type: "ws", url: "ws://127.0.0.1" },
        g: { ...entry, cwd: "/no/such/folder" },
        h: { ...entry, trust: "yes" },
        i: null,
        j: { ...oddServer("--silent").entry, startTimeout: "50ms" },
      },
      { env: {}, file: "agent-skills.yaml" },
    );
    expect(names).toEqual(["shop_echo"]);
    expect(messages).toEqual(
      [
        /^agent-skills.yaml: mcpServers.a: .*no program no-such-program-here/,
        /Put its arguments in args/,
        /c.env uses \$\{UNSET\}, but UNSET is not set/,
        /d.args must be a list/,
        /Move them up one level/,
        /f.type must be stdio, http or sse/,
        /its cwd, \/no\/such\/folder, does not exist/,
        /h.trust must be true, false or a list/,
        /i must be an object/,
        /within 0.05 s.*startTimeout/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it("hears of a cancellation, and starts again once after it dies", async () => {
    const { entry, log, pids } = oddServer();
    const { runtime, output } = await open({ shop: { ...entry, trust: true } });
    const stop = new AbortController();
    const hanging = failure(runtime.run("shop_hang", {}, { signal: stop.signal }));
    await until(() => expect(log()).toContain("hanging"));
    stop.abort();
    expect((await hanging).code).toBe("cancelled");
    await until(() => expect(log()).toContain("cancelled"));

    expect((await failure(output("shop_die"))).message).toMatch(/exited with code 3/);
    expect(await Promise.all(["a", "b"].map((text) => output("shop_echo", { text })))).toEqual([
      { text: "a" },
      { text: "b" },
    ]);
    expect(pids()).toHaveLength(2);
  });

  it.skipIf(process.platform === "win32")("ends on close, even behind a launcher and deaf to signals", async () => {
    const { entry, pids } = oddServer("--stubborn");
    const launcher = { ...entry, command: "sh", args: ["-c", '"$@"; true', "sh", entry.command, ...entry.args] };
    const { close, output } = await open({ shop: { ...launcher, trust: true } });
    expect(pids().map(isRunning)).toEqual([true]);
    await close();
    await until(() => expect(pids().map(isRunning)).toEqual([false]));
    expect((await failure(output("shop_echo", { text: "" }))).message).toMatch(/was closed/);
  });

  it("is left alone while its list is stored, or its skills are not needed", async () => {
    const [shop, mute, store] = [oddServer(), oddServer("--silent"), createMemoryStore()];
    const servers = { shop: { ...shop.entry, trust: true }, mute: { ...mute.entry, startTimeout: "20ms" } };
    expect((await open(servers, { store, only: ["local_skill"] })).names).toEqual([]);
    const first = await open(servers, { store });
    const second = await open(servers, { store });
    expect([second.names, shop.pids().length]).toEqual([first.names, 1]);
    expect(second.messages).toEqual([expect.stringContaining("For a few minutes it is left out")]);
    await second.output("shop_echo", { text: "now" });
    await open(servers, { store, only: ["shop_echo"] });
    expect(shop.pids()).toHaveLength(2);
    await open(servers, { store, only: ["shop_newer_tool"] });
    await open({ shop: servers.shop }, { store, refresh: true });
    expect(shop.pids()).toHaveLength(4);
  });

  it("is not waited for in full again, once it has been silent", async () => {
    const stored = JSON.stringify({ v: 1, at: Date.now(), silence: "It did not answer." });
    const store = { ...createMemoryStore(), get: async () => stored };
    const servers = { mute: { ...oddServer("--silent").entry, startTimeout: "1h" } };
    expect((await open(servers, { store, refresh: true })).messages).toEqual([expect.stringContaining("left out")]);
  });

  it("may speak only 2026-07-28", async () => {
    const script = `
      import { McpServer } from "@modelcontextprotocol/server";
      import { serveStdio } from "@modelcontextprotocol/server/stdio";
      serveStdio(() => {
        const server = new McpServer({ name: "new", version: "1.0.0" });
        server.registerTool("hello", {}, () => ({ content: [], structuredContent: ["hi"] }));
        return server;
      }, { legacy: "reject" });`;
    const entry = { command: process.execPath, args: ["--input-type=module", "-e", script], cwd: import.meta.dirname };
    expect((await (await open({ new: { ...entry, trust: true } })).output("new_hello")).data).toEqual(["hi"]);
  });
});

describe("a server at a url", () => {
  async function listening(listener: RequestListener) {
    const server = createServer(listener).listen(0, "127.0.0.1");
    const close = () => void server.close().closeAllConnections();
    onTestFinished(close);
    await once(server, "listening");
    return { server, close, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  /** The older official SDK, with sessions at /mcp and the older transport at /sse. */
  async function oldServer() {
    const sessions = new Map<string, any>();
    const calls: string[] = [];
    async function serve(transport: any) {
      const server = new McpServer({ name: "old", version: "1.0.0" });
      server.registerTool("greet", {}, () => (calls.push("greet"), { content: [{ type: "text", text: "hello" }] }));
      server.registerTool("hang", {}, () => (calls.push("hang"), new Promise<never>(() => {})));
      await server.connect(transport);
      return transport;
    }
    const site = await listening(async (request, response) => {
      const { pathname, searchParams } = new URL(request.url!, "http://localhost");
      const id = (request.headers["mcp-session-id"] as string) ?? searchParams.get("sessionId");
      if (request.headers.authorization !== "Bearer right-key")
        response.writeHead(401).end(request.headers.authorization);
      else if (id && !sessions.has(id)) response.writeHead(404).end();
      else if (pathname === "/messages") await sessions.get(id).handlePostMessage(request, response);
      else if (pathname === "/sse" && request.method === "GET") {
        const transport = new SSEServerTransport("/messages", response);
        sessions.set(transport.sessionId, transport);
        await serve(transport);
      } else if (pathname === "/mcp") {
        const fresh: any = new StreamableHTTPServerTransport({
          sessionIdGenerator: () => crypto.randomUUID(),
          onsessioninitialized: (session) => void sessions.set(session, fresh),
          onsessionclosed: (session) => void sessions.delete(session),
        });
        await (sessions.get(id) ?? (await serve(fresh))).handleRequest(request, response);
      } else response.writeHead(404).end();
    });
    const at = (path: string, key = "right-key") => ({
      url: site.url + path,
      headers: { Authorization: `Bearer ${key}` },
      trust: true,
    });
    return { ...site, at, sessions, calls };
  }

  it("is reached over either transport, and its faults are named", async () => {
    const { at } = await oldServer();
    const gone = await listening(() => {});
    gone.close();
    const { output, messages } = await open({
      http: at("/mcp"),
      guessed: at("/sse"),
      stated: { ...at("/sse"), type: "sse" },
      a: at("/mcp", "wrong-key"),
      b: at("/elsewhere"),
      c: { url: gone.url },
    });
    for (const server of ["http", "guessed", "stated"])
      expect(await output(`${server}_greet`)).toEqual({ text: "hello" });
    expect(messages).toEqual(
      [/HTTP 401.*headers/, /HTTP 404. Check its url/, /ECONNREFUSED/].map((text) => expect.stringMatching(text)),
    );
    expect(messages[0]).not.toContain("wrong-key");
  });

  it.each(["/mcp", "/sse"])("at %s may forget its session or drop a call", async (path) => {
    const { at, sessions, calls, server } = await oldServer();
    const { output } = await open({ old: at(path) });
    sessions.clear();
    expect(await output("old_greet")).toEqual({ text: "hello" });

    const hanging = failure(output("old_hang"));
    await until(() => expect(calls).toContain("hang"));
    server.closeAllConnections();
    expect((await hanging).code).toBe("upstream_error");
    expect(await output("old_greet")).toEqual({ text: "hello" });
    expect(calls).toEqual(["greet", "hang", "greet"]);
  });

  it("has its session ended on close", async () => {
    const { at, sessions } = await oldServer();
    const { close } = await open({ old: at("/mcp") });
    expect(sessions.size).toBe(1);
    await close();
    expect(sessions.size).toBe(0);
  });

  it("passes on that one of our own servers gave a degraded result", async () => {
    const rate = defineSkill({
      name: "rate",
      description: "Gives a rate.",
      output: { type: "object", properties: { rate: { type: "number" } } },
      execute: (context) => (context.degrade("cache", "It is an hour old."), { rate: 7 }),
    });
    const handler = await createMcpHandler({ runtime: createRuntime({ skills: [rate] }) });
    const { url } = await listening(
      getRequestListener((request) => handler.fetch(request), { overrideGlobalObjects: false }),
    );
    const { output, degraded } = await (await open({ bank: { url, trust: true } })).runtime.run("bank_rate");
    expect([output, degraded]).toEqual([
      { rate: 7 },
      [{ skill: "bank_rate", fallback: "cache", reason: "It is an hour old." }],
    ]);
  });
});
