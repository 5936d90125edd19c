import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { PassThrough } from "node:stream";
import { serve } from "@hono/node-server";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as OldHttpTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { createShortlist } from "@skills/agent";
import {
  createRuntime,
  defineSkill,
  type RunEvent,
  type RuntimeOptions,
  type SkillDefinition,
  loadSkills,
} from "@skills/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { folderWith } from "../../../../core/test-support/folder.js";
import { createMcpHandler, type McpOptions, serveMcpStdio } from "../index.js";

const OLD = "2025-11-25";
const NEW = "2026-07-28";
const RUN = "agent-skills/run";
const ACCEPT = { action: "accept", content: { approve: true } };

function shop(more: Partial<RuntimeOptions> = {}) {
  const [orders, notes, events] = [[] as unknown[], [] as string[], [] as RunEvent[]];
  const skill = (name: string, fields: Partial<SkillDefinition<any, unknown>>) =>
    defineSkill({ name, description: `The ${name} skill.`, safety_tags: [], ...fields });
  const tins = { tins: { type: "integer" } } as const;
  const skills = [
    skill("price", {
      description: "Gives the price of tea. 查询茶叶价格",
      parameters: tins,
      output: { type: "object", properties: { yuan: { type: "number" }, extra: true } },
      execute: (context, input) => {
        notes.push("priced");
        if (input.tins > 99) context.degrade("estimate", "The price list is down.");
        return { yuan: input.tins * 8, cost: "secret" };
      },
    }),
    skill("teas", {
      output: { type: "array", items: { $ref: "#/$defs/tea" }, $defs: { tea: { type: "string" } } },
      execute: () => ["green", "乌龙"],
    }),
    skill("motto", { safety_tags: undefined, execute: () => "Drink tea." }),
    skill("nothing", { execute: () => null }),
    skill("order", {
      safety_tags: ["writes_data"],
      parameters: tins,
      execute: (context, input) => ({ orders: orders.push([context.caller, input.tins]) }),
    }),
    skill("restock", {
      steps: [
        { id: "quote", skill: "price", with: { tins: 1 } },
        { id: "first", skill: "order", with: { tins: 1 } },
        { id: "second", skill: "order", with: { tins: 2 } },
      ],
    }),
    skill("stall", { timeout: "10ms", execute: () => new Promise(() => {}) }),
    skill("brew", {
      execute: (context) => {
        notes.push("brewing");
        context.defer(() => notes.push("cleaned"));
        return new Promise(() => {});
      },
    }),
  ];
  return { runtime: createRuntime({ skills, ...more, onEvent: (event) => events.push(event) }), orders, notes, events };
}

/** The `x-user` header stands for the host's authentication. */
async function endpoint(options: McpOptions): Promise<URL> {
  const handler = await createMcpHandler(options);
  const fetch = (request: Request) => handler.fetch(request, { caller: request.headers.get("x-user") ?? undefined });
  const server = serve({ fetch, port: 0, hostname: "127.0.0.1", overrideGlobalObjects: false });
  onTestFinished(async () => void (await handler.close(), server.close()));
  await once(server, "listening");
  return new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
}

/** The official client of that revision. `answer` gives it elicitation. */
async function connect(revision: string, to: URL | McpOptions, answer?: (form: any) => any, user = "ann") {
  const info = { name: "test", version: "1.0.0" };
  const capabilities = answer ? { elicitation: {} } : {};
  const client: any =
    revision === OLD
      ? new OldClient(info, { capabilities })
      : new Client(info, { capabilities, versionNegotiation: { mode: { pin: NEW } } });
  if (answer) {
    client.setRequestHandler(revision === OLD ? ElicitRequestSchema : "elicitation/create", (request: any) =>
      answer(request.params),
    );
  }
  if (to instanceof URL) {
    const Transport = revision === OLD ? OldHttpTransport : StreamableHTTPClientTransport;
    await client.connect(new Transport(to, { requestInit: { headers: { "x-user": user } } }));
  } else {
    const stdio = { input: new PassThrough(), output: new PassThrough() };
    const serving = serveMcpStdio({ ...to, stdio, caller: user });
    onTestFinished(() => (stdio.input.end(), serving));
    // The framing is the same both ways, and this transport takes any pair of streams.
    await client.connect(new StdioServerTransport(stdio.output, stdio.input));
  }
  onTestFinished(() => client.close());
  const call = (name: string, input?: object, options?: object, more?: object): Promise<any> =>
    client.callTool({ name, arguments: input, ...more }, ...(revision === OLD ? [undefined, options] : [options]));
  return { client, call, tools: (await client.listTools()).tools as any[] };
}

describe.each([OLD, NEW].flatMap((revision) => ["stdio", "HTTP"].map((via) => ({ revision, via }))))(
  "a client of $revision over $via",
  ({ revision, via }) => {
    async function open(options: Partial<McpOptions> = {}, answer?: (form: any) => any) {
      const state = shop();
      const all = { runtime: state.runtime, ...options };
      return { ...state, ...(await connect(revision, via === "HTTP" ? await endpoint(all) : all, answer)) };
    }
    const bare = (value: unknown) => (revision === OLD ? { result: value } : value);

    it("gets schemas, and hints from the safety tags", async () => {
      const tools = Object.fromEntries((await open()).tools.map((tool) => [tool.name, tool]));
      expect(tools.price).toMatchObject({
        inputSchema: { required: ["tins"] },
        outputSchema: { properties: { yuan: { type: "number" } } },
        annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
      });
      expect(tools.teas.outputSchema.type).toBe(revision === OLD ? "object" : "array");
      expect(tools.restock.annotations).toMatchObject({ readOnlyHint: false, destructiveHint: true });
      expect(tools.motto.annotations).toMatchObject({
        readOnlyHint: false,
        destructiveHint: true,
        openWorldHint: true,
      });
    });

    it("gets any output as data and as text", async () => {
      const { call, events } = await open();
      expect(await call("price", { tins: 2 })).toMatchObject({
        structuredContent: { yuan: 16 },
        content: [{ type: "text", text: '{"yuan":16}' }],
        _meta: { [RUN]: { traceId: events[0]!.traceId, degraded: [] } },
      });
      const teas = await call("teas");
      expect([teas.structuredContent, JSON.parse(teas.content[0].text)]).toEqual(
        Array(2).fill(bare(["green", "乌龙"])),
      );
      expect(await call("motto")).toMatchObject({
        structuredContent: bare("Drink tea."),
        content: [{ text: "Drink tea." }],
      });
      expect((await call("nothing")).structuredContent).toEqual(bare(null));
    });

    it("sees that a result is degraded, whichever part it reads", async () => {
      const result = await (await open()).call("price", { tins: 100 });
      const degraded = [{ skill: "price", fallback: "estimate", reason: "The price list is down." }];
      expect(result.structuredContent).toEqual({ yuan: 800, _degraded: degraded });
      expect(result.content[1].text).toContain("price fell back to estimate: The price list is down.");
      expect(result._meta[RUN].degraded).toEqual(degraded);
    });

    it("gets failures as results, and an unknown tool as a protocol error", async () => {
      const { call } = await open({ skills: ["price", "stall"] });
      expect(await call("price", { tins: "two" })).toMatchObject({
        isError: true,
        content: [{ text: expect.stringMatching(/invalid_input.*tins is "two"/) }],
      });
      expect((await call("stall"))._meta[RUN].error).toMatchObject({ code: "timeout", retryable: true });
      await expect(call("teas")).rejects.toMatchObject({ code: -32602 });
    });

    it("hears of each step, and cancels", async () => {
      const { call, notes } = await open();
      const stop = new AbortController();
      const heard: string[] = [];
      const onprogress = ({ message }: any) => heard.push(message);
      const brewing = call("brew", {}, { signal: stop.signal, onprogress }).catch(() => "stopped");
      await vi.waitFor(() => expect([notes, heard]).toEqual([["brewing"], ["Running brew"]]), 20_000);
      stop.abort();
      expect(await brewing).toBe("stopped");
      await vi.waitFor(() => expect(notes).toContain("cleaned"), 20_000);
    });

    it("is asked about each side effect, and nothing runs twice", async () => {
      const asked: string[] = [];
      const { call, orders, notes } = await open({}, ({ message }) => (asked.push(message), ACCEPT));
      expect((await call("restock")).isError).toBeUndefined();
      expect(asked).toEqual([1, 2].map((n) => `order@0.0.0 (writes_data) wants to run with:\n{\n  "tins": ${n}\n}`));
      expect(orders).toEqual([1, 2].map((tins) => ["ann", tins]));
      expect(notes).toEqual(["priced"]);
    });

    it("refuses by declining, by dismissing, or by clearing the box", async () => {
      const answers = [{ action: "decline" }, { action: "cancel" }, { action: "accept", content: { approve: false } }];
      const { call, orders } = await open({}, () => answers.pop());
      for (const tins of [1, 2, 3])
        expect((await call("order", { tins }))._meta[RUN].error.code).toBe("approval_refused");
      expect([orders, answers]).toEqual([[], []]);
    });

    it("with no elicitation runs only what was approved in advance", async () => {
      const { call, orders } = await open({ approved: ["restock"] });
      expect((await call("order", { tins: 9 })).content[0].text).toMatch(
        /approval_refused.*list order under mcp.approved/,
      );
      await call("restock");
      expect(orders).toHaveLength(2);
    });

    it("finds and runs through two tools, within the chosen skills", async () => {
      const skills = ["price", "order"];
      const { call, tools, orders } = await open({ search: createShortlist, skills }, () => ACCEPT);
      expect(tools.map(({ name }) => name)).toEqual(["find_skills", "run_skill"]);
      const found = async (request: string) => (await call("find_skills", { request })).structuredContent.skills;
      expect((await found("茶叶多少价格"))[0]).toMatchObject({ name: "price", inputSchema: { required: ["tins"] } });
      expect(await found("motto")).toEqual([]);
      expect((await call("run_skill", { skill: "order", input: { tins: 4 } })).structuredContent).toEqual({
        orders: 1,
      });
      expect(orders).toEqual([["ann", 4]]);
      expect((await call("run_skill", { skill: "motto" }))._meta[RUN].error.code).toBe("not_found");
      expect((await call("run_skill", { name: "price" }))._meta[RUN].error.code).toBe("invalid_input");
    });
  },
);

it("takes an answer once, and only from the caller and for the call that was asked", async () => {
  const { runtime, orders } = shop();
  const url = await endpoint({ runtime });
  const [ann, bob] = [await connect(NEW, url, () => ACCEPT), await connect(NEW, url, () => ACCEPT, "bob")];
  const manual = { allowInputRequired: true };
  const begin = () =>
    ann.client.request({ method: "tools/call", params: { name: "order", arguments: { tins: 1 } } }, manual);
  const { requestState } = await begin();
  const answer = { requestState, inputResponses: { approval: ACCEPT } };
  const [, body, mac] = requestState.split(".");
  const sealed = JSON.parse(Buffer.from(body, "base64url").toString());
  const edited = `v1.${Buffer.from(JSON.stringify({ ...sealed, exp: sealed.exp + 1 })).toString("base64url")}.${mac}`;

  for (const misuse of [
    () => bob.call("order", { tins: 1 }, {}, answer),
    () => ann.call("order", { tins: 500 }, {}, answer),
    () => ann.call("price", { tins: 1 }, {}, answer),
    () => ann.call("order", { tins: 1 }, {}, { ...answer, requestState: edited }),
    () => ann.call("order", { tins: 1 }, {}, { ...answer, requestState: sealed.p.id }),
  ]) {
    await expect(misuse()).rejects.toMatchObject({ code: -32602 });
  }
  for (const half of [{ inputResponses: answer.inputResponses }, { requestState }]) {
    const params = { name: "order", arguments: { tins: 1 }, ...half };
    expect(await ann.client.request({ method: "tools/call", params }, manual)).toHaveProperty("inputRequests.approval");
  }
  expect(orders).toEqual([]);

  expect((await ann.call("order", { tins: 1 }, {}, answer)).structuredContent).toEqual({ orders: 1 });
  expect((await ann.call("order", { tins: 1 }, {}, answer))._meta[RUN].error.code).toBe("not_found");
  expect(orders).toEqual([["ann", 1]]);
});

it("lets another process with the same secret take the answer", async () => {
  const options = { runtime: shop().runtime, secret: "s".repeat(32) };
  const open = async () => connect(NEW, await endpoint(options), () => ACCEPT);
  const params = { name: "order", arguments: { tins: 1 } };
  const { requestState } = await (
    await open()
  ).client.request({ method: "tools/call", params }, { allowInputRequired: true });
  const result = await (
    await open()
  ).call("order", { tins: 1 }, {}, { requestState, inputResponses: { approval: ACCEPT } });
  expect(result.structuredContent).toEqual({ orders: 1 });
});

it("keeps a session, and a rule's skills, to their caller", async () => {
  const url = await endpoint({
    runtime: shop().runtime,
    skills: ({ readOnly }, caller) => readOnly || caller === "ann",
  });
  const [ann, bob] = [await connect(OLD, url), await connect(OLD, url, undefined, "bob")];
  expect([ann, bob].map(({ tools }) => tools.some(({ name }) => name === "order"))).toEqual([true, false]);
  await expect(bob.call("order", { tins: 1 })).rejects.toMatchObject({ code: -32602 });
  const headers = { "mcp-session-id": ann.client.transport.sessionId, "x-user": "bob" };
  expect((await fetch(url, { method: "DELETE", headers })).status).toBe(404);
  expect((await ann.call("motto")).isError).toBeUndefined();
});

it.each([OLD, NEW])("cancels the run of a client of %s that disconnects", async (revision) => {
  const { runtime, notes } = shop();
  const { client, call } = await connect(revision, await endpoint({ runtime }));
  const brewing = call("brew").catch(() => {});
  await vi.waitFor(() => expect(notes).toEqual(["brewing"]), 20_000);
  await Promise.all([client.close(), brewing]);
  await vi.waitFor(() => expect(notes).toContain("cleaned"), 20_000);
});

it("lists nothing that the runtime's rules forbid, and hides what a caller may not run", async () => {
  const { runtime } = shop({ disabled: ["motto"], allow: ({ skill }) => skill.name !== "price" });
  const { tools, call } = await connect(OLD, { runtime, skills: ["motto", "price", "teas"] });
  expect(tools.map(({ name }) => name)).toEqual(["teas"]);
  expect((await call("motto"))._meta[RUN].error.code).toBe("disabled");
  await expect(call("price", { tins: "two" })).rejects.toMatchObject({ code: -32602 });
});

it("asks the host's rule before the client's user", async () => {
  const { runtime, orders } = shop();
  const approve = ({ input }: any) => [true, false, "pause" as const][input.tins]!;
  const answer = vi.fn(() => ACCEPT);
  const { call } = await connect(NEW, { runtime, approve }, answer);
  for (const tins of [0, 1, 2]) await call("order", { tins });
  expect(orders).toEqual([0, 2].map((tins) => ["ann", tins]));
  expect(answer).toHaveBeenCalledOnce();
});

it("refuses a choice that it cannot serve", async () => {
  const { runtime } = shop();
  await expect(createMcpHandler({ runtime, skills: ["prise"] })).rejects.toThrow(/Did you mean price/);
  await expect(createMcpHandler({ runtime, skills: ["order"], safety: "read-only" })).rejects.toThrow(/read-only/);
  await expect(createMcpHandler({ runtime, approved: "reorder" as never })).rejects.toThrow(/list of names/);
  await expect(createMcpHandler({ runtime, secret: "short" })).rejects.toThrow(/32 or more/);
});

it("states no rule by which an older client would refuse a valid output", async () => {
  const pair = { type: "array", prefixItems: [{ type: "string" }], items: false };
  const execute = () => ({ pair: ["tea"] });
  const skills = [
    defineSkill({ name: "pair", description: "Pairs.", output: { type: "object", properties: { pair } }, execute }),
  ];
  const { call } = await connect(OLD, { runtime: createRuntime({ skills }) });
  expect((await call("pair")).structuredContent).toEqual(execute());
});

it("serves a SKILL.md that says disable-model-invocation only if it is chosen", async () => {
  const root = folderWith({ "SKILL.md": "---\nname: ship\ndescription: Ships\ndisable-model-invocation: True\n---\n" });
  const runtime = createRuntime({ skills: (await loadSkills(root)).skills });
  const served = await Promise.all([undefined, ["ship"]].map((skills) => connect(NEW, { runtime, skills })));
  expect(served.map(({ tools }) => tools.length)).toEqual([0, 1]);
});
