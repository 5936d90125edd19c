import { once } from "node:events";
import { createRuntime } from "@skills/core";
import express from "express";
import { Hono } from "hono";
import { expect, it, onTestFinished, vi } from "vitest";
import { clientOf, double, eventsOf, holding, JSON_TYPE, skill, STREAM, TOKEN } from "../test-support/index.js";
import { createApi, createHandler } from "./index.js";

const headers = { ...JSON_TYPE, authorization: `Bearer ${TOKEN}` };
const send = skill("send", { safety_tags: ["sends_message"] });
const post = (path: string, body: unknown, more?: object) =>
  new Request(`http://localhost${path}`, { method: "POST", headers, body, duplex: "half", ...more } as RequestInit);

it("serves nobody without credentials, however it is mounted", async () => {
  vi.stubEnv("AGENT_SKILLS_TOKEN", "");
  const runtime = createRuntime({ skills: [double] });
  expect(() => createHandler({ runtime })).toThrow(/needs a token or authenticate/);
  expect(() => createHandler({ runtime, token: TOKEN, allow: () => false } as never)).toThrow(/to createRuntime/);
  const bare = await createApi({ runtime })(new Request("http://localhost/skills"), { params: {} } as never);
  expect([bare.status, await bare.text()]).toEqual([500, expect.stringContaining("Mount createHandler")]);
});

it("works inside Hono, behind the same guards", async () => {
  const runtime = createRuntime({ skills: [double, send] });
  const handler = createHandler({ runtime, token: TOKEN, basePath: "/api/", maxBodyBytes: 100 });
  const app = new Hono().all("/api/*", (context) => handler(context.req.raw));
  const RUN = "/api/skills/double/run";
  expect(await (await app.request(post(RUN, '{"n":4}'))).json()).toMatchObject({ output: 8 });
  expect((await app.request(post("/api/skills/send/run", ""))).headers.get("location")).toMatch(/^\/api\/approvals\//);
  const streamed = await app.request(post(RUN, '{"n":4}', { headers: { ...headers, ...STREAM } }));
  expect((await eventsOf(streamed)).at(-1)).toMatchObject(["result", { output: 8 }]);

  const endless = new ReadableStream({ pull: (queue) => queue.enqueue(new Uint8Array(64)) });
  const refused = [
    post(RUN, endless),
    post(RUN, "{}", { headers: JSON_TYPE }),
    post(RUN, "{}", { headers: { ...headers, origin: "null" } }),
    new Request("http://rebound.example/api/skills", { headers }),
  ];
  expect(await Promise.all(refused.map(async (each) => (await app.request(each)).status))).toEqual([
    413, 401, 403, 403,
  ]);
});

it("holds a stream's place until the host cancels it, which cancels the run", async () => {
  const { hold, signals } = holding();
  const handler = createHandler({ runtime: createRuntime({ skills: [hold] }), token: TOKEN, maxConcurrent: 1 });
  const listStatus = async () => (await handler(new Request("http://localhost/skills", { headers }))).status;
  const response = await handler(post("/skills/hold/run", "", { headers: { ...headers, ...STREAM } }));
  await expect.poll(() => signals.length).toBe(1);
  expect(await listStatus()).toBe(429);
  await response.body!.cancel();
  await expect.poll(() => signals[0]!.aborted).toBe(true);
  await expect.poll(listStatus).toBe(200);
});

it("works inside Express, with or without its body parser", async () => {
  const runtime = createRuntime({ skills: [double, send] });
  const { node } = createHandler({ runtime, token: TOKEN });
  const proxied = createHandler({ runtime, token: TOKEN, publicUrl: "https://example.com/tea/" });
  const app = express().use("/plain", node).use("/parsed", express.json(), node).use("/proxied", proxied.node);
  const server = app.listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const client = clientOf(`http://127.0.0.1:${server.address().port}`);
  for (const [path, root] of [["/plain"], ["/parsed"], ["/proxied", "https://example.com/tea"]]) {
    expect((await client.post(`${path}/skills/double/run`, { n: 4 }, headers)).body.output).toBe(8);
    expect((await client.get(`${path}/openapi.json`, headers)).body.servers).toEqual([{ url: root ?? path }]);
    expect((await client.get(`${path}/skills`)).status).toBe(401);
  }
});
