import { once } from "node:events";
import { createMemoryStore } from "@skills/core";
import { describe, expect, it, vi } from "vitest";
import { double, eventsOf, holding, postHead, serve, serveHandler, skill, STREAM } from "../test-support/index.js";

const HOLD = "/skills/hold/run";
const GET = "GET / HTTP/1.1\r\nhost: localhost\r\n\r\n";

describe("any handler", () => {
  it("gets the request, and gives its status, cookies and body", async () => {
    const { send, url } = await serveHandler(async (request) => {
      const headers = [
        ["set-cookie", "a=1"],
        ["set-cookie", "b=2"],
      ];
      return new Response(`${request.method} ${request.url} ${await request.text()}`, { status: 201, headers });
    });
    expect(await send("PUT", "//other.example/a?b=1", {}, "茶")).toMatchObject({
      status: 201,
      headers: { "set-cookie": ["a=1", "b=2"], "x-content-type-options": "nosniff" },
      body: `PUT ${url}//other.example/a?b=1 茶`,
    });
    expect(await send("HEAD", "/")).toMatchObject({ status: 201, body: "" });
    expect((await send("OPTIONS", "*")).status).toBe(400);
  });

  it("never passes a broken stream off as whole", async () => {
    const body = () => new ReadableStream({ pull: (queue) => queue.error(new Error("broke")) });
    const { get, errors } = await serveHandler(() => new Response(body()));
    await expect(get("/")).rejects.toThrow(/aborted|hang up/);
    expect(String(errors)).toMatch(/broke/);
  });
});

describe("a client that leaves", () => {
  it.each([{}, STREAM])("cancels its run and frees its place, with %j", async (headers) => {
    const { hold, signals } = holding();
    const { open, get, errors } = await serve([hold], { maxConcurrent: 1 });
    const leave = new AbortController();
    const reading = open(HOLD, {}, headers, leave.signal).then((response) => response.text());
    await expect.poll(() => signals.length).toBe(1);
    leave.abort();
    await expect(reading).rejects.toThrow(/abort/);
    await expect.poll(() => signals[0]!.aborted).toBe(true);
    await expect.poll(async () => (await get("/skills")).status).toBe(200);
    expect(errors).toEqual([]);
  });

  it("cancels the requests that it had pipelined", async () => {
    const { hold, signals } = holding();
    const { raw, close } = await serve([hold]);
    const socket = await raw(`${postHead(HOLD, "content-length: 2")}{}`.repeat(3));
    await expect.poll(() => signals.length).toBe(3);
    socket.destroy();
    await expect.poll(() => signals.every(({ aborted }) => aborted)).toBe(true);
    expect(await close()).toEqual({ cancelled: 0 });
  });

  it("starts no run if it left while it was being authenticated", async () => {
    const { hold, signals } = holding();
    let asked = false;
    const authenticate = async ({ signal }: Request) => ((asked = true), await once(signal, "abort"), "ann");
    const { raw, close, errors } = await serve([hold], { authenticate });
    const socket = await raw(`${postHead(HOLD, "content-length: 2")}{}`);
    await expect.poll(() => asked).toBe(true);
    socket.destroy();
    expect([await close(), signals, errors]).toEqual([{ cancelled: 0 }, [], []]);
  });
});

describe("a slow client", () => {
  it("gets 408 if it never finishes its request, and loses its place", async () => {
    const { raw, close } = await serve([double], { clientTimeoutMs: 50 });
    const socket = await raw(`${postHead("/skills/double/run", "content-length: 9")}{`);
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 408/);
    expect(await close()).toEqual({ cancelled: 0 });
  });

  it("holds a stream back, and is cut off when it reads nothing", async () => {
    let [made, cancelled] = [0, false];
    const source = {
      pull: (queue) => queue.enqueue(new Uint8Array((made++, 1e6))),
      cancel: () => void (cancelled = true),
    };
    const { raw } = await serveHandler(() => new Response(new ReadableStream(source)), { clientTimeoutMs: 300 });
    await raw(GET);
    await expect.poll(() => cancelled, { timeout: 20_000 }).toBe(true);
    expect(made).toBeLessThan(50);
  });

  it("is cut off when it does not read a long result", async () => {
    let ran = false;
    const long = skill("long", { execute: () => ((ran = true), "x".repeat(16e6)) });
    const { raw, close } = await serve([long], { clientTimeoutMs: 300 });
    await raw(postHead("/skills/long/run"));
    await expect.poll(() => ran).toBe(true);
    expect(await close()).toEqual({ cancelled: 0 });
  });
});

describe("close", () => {
  it("finishes the requests in hand, takes no more, and then flushes", async () => {
    const { hold, signals, release } = holding();
    const order: string[] = [];
    const cache = { ...createMemoryStore(), flush: async () => void order.push("flushed") };
    const onEvent = ({ type }) => type === "run.end" && order.push("ended");
    const { open, get, raw, close } = await serve({ skills: [hold], stores: { cache }, onEvent });
    const late = await raw(GET.slice(0, -2));
    const held = open(HOLD, {});
    await expect.poll(() => signals.length).toBe(1);

    const closed = close();
    await expect(get("/health")).rejects.toThrow(/ECONNREFUSED/);
    late.write("\r\n");
    expect(String(await once(late, "data"))).toMatch(/^HTTP\/1.1 503 [^]*retry-after/);
    release();
    expect((await held).headers.get("connection")).toBe("close");
    expect(await (await held).json()).toMatchObject({ output: "released" });
    expect([await closed, order]).toEqual([{ cancelled: 0 }, ["ended", "flushed"]]);
  });

  it("cancels what passes the deadline, and tells the clients why", async () => {
    const { hold, signals } = holding();
    const { post, open, close } = await serve([hold], { drainMs: 10 });
    const [plain, streamed] = [post(HOLD, {}), open(HOLD, {}, STREAM).then(eventsOf)];
    await expect.poll(() => signals.length).toBe(2);
    expect(await close()).toEqual({ cancelled: 2 });
    const error = { code: "shutting_down", retryable: false, traceId: expect.any(String) };
    expect(await plain).toMatchObject({ status: 503, body: { error } });
    expect((await streamed).at(-1)).toMatchObject(["error", { error }]);
  });

  it("does not wait past the deadline for an authenticate that never answers", async () => {
    const authenticate = vi.fn(() => new Promise<never>(() => {}));
    const server = await serve([], { authenticate });
    const reply = server.get("/skills");
    await expect.poll(() => authenticate).toHaveBeenCalled();
    await server.close({ drainMs: 0 });
    expect((await reply).body.error.code).toBe("shutting_down");
    expect(server.errors).toEqual([]);
  });

  it("lets a handler end a stream that only waits, and ends one that does not at the deadline", async () => {
    const { url, close } = await serveHandler(({ url: asked }, { closing }) => {
      const start = (queue) => asked.endsWith("/polite") && closing!.addEventListener("abort", () => queue.close());
      return new Response(new ReadableStream({ start }));
    });
    const [polite, endless] = await Promise.all([fetch(`${url}/polite`), fetch(url)]);
    const closed = close();
    expect(await polite.text()).toBe("");
    void close({ drainMs: 0 });
    await expect(endless.text()).rejects.toThrow(/terminated/);
    expect((await closed).cancelled).toBeGreaterThan(0);
  });

  it("rejects when the stores lost something", async () => {
    const cache = { ...createMemoryStore(), flush: () => Promise.reject(new Error("disk full")) };
    await expect((await serve({ skills: [], stores: { cache } })).close()).rejects.toThrow("disk full");
  });
});
