import { once } from "node:events";
import { networkInterfaces } from "node:os";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import {
  byHeader,
  double,
  holding,
  JSON_TYPE,
  postHead,
  serve,
  serveHandler,
  TOKEN,
} from "../../test-support/index.js";
import { listen } from "../listen.js";
import { createHostCheck } from "./hosts.js";

const ok = () => new Response("ok");
const bearer = { authorization: `Bearer ${TOKEN}` };
const RUN = "/skills/double/run";

describe("addresses", () => {
  it.each([
    [{ host: "0.0.0.0" }, /needs a token or authenticate/],
    [{ host: "::" }, /needs a token or authenticate/],
    [{ allowedHosts: ["api.example.com"] }, /answers to api.example.com, so it needs a token/],
    [{ allowedHosts: ["*"] }, /needs a token/],
    [{ host: "0.0.0.0", token: "short" }, /at least 16 characters/],
    [{ token: "" }, /ASCII text with no spaces/],
    [{ host: "" }, /must be an address/],
    [{ host: "localhost:80" }, /with no port/],
    [{ port: 70_000 }, /0 to 65535/],
    [{ allowedHosts: ["https://example.com"] }, /a name alone/],
    [{ allowedHosts: "example.com" }, /must be a list/],
    [{ allowedOrigins: ["null"] }, /a scheme and a host/],
    [{ allowedOrigins: ["*"] }, /a scheme and a host/],
    [{ allowedOrigins: ["https://example.com/app"] }, /a scheme and a host/],
    [{ maxConcurrent: Number.NaN }, /above 0/],
  ])("refuses to start with %j", async (options, message) => {
    await expect(listen(ok, { token: null, ...options } as never)).rejects.toThrow(message);
  });

  it("names a port that is in use", async () => {
    const port = Number(new URL((await serveHandler(ok)).url).port);
    await expect(listen(ok, { port })).rejects.toThrow(`127.0.0.1:${port}: it is in use. Choose another port.`);
  });

  const hasIPv6 = Object.values(networkInterfaces()).some((all) => all?.some(({ address }) => address === "::1"));
  it.runIf(hasIPv6)("serves on IPv6 loopback", async () => {
    const server = await serveHandler(ok, { host: "::1" });
    expect(server.url).toMatch(/^http:\/\/\[::1\]:\d+$/);
    expect((await server.get("/")).body).toBe("ok");
  });
});

describe("Host", () => {
  it.each([
    ["/ HTTP/1.1\r\nhost: localhost\r\nHost: example.com", 400],
    ["http://example.com/ HTTP/1.1\r\nhost: localhost", 400],
    ["http://localhost/ HTTP/1.1\r\nhost: LOCALHOST:80", 200],
  ])("is named once, or twice alike: %j", async (head, status) => {
    const [reply] = await once(await (await serveHandler(ok)).raw(`GET ${head}\r\n\r\n`), "data");
    expect(String(reply)).toMatch(`HTTP/1.1 ${status}`);
  });

  it("leaves health open, however its path ends", async () => {
    const { get } = await serve([], { token: TOKEN });
    expect([(await get("/health")).status, (await get("/health/")).status]).toEqual([200, 200]);
  });

  it("takes only loopback names when there are no credentials", async () => {
    const { get } = await serveHandler(ok);
    for (const host of ["localhost", "LOCALHOST:1", "localhost.", "127.0.0.1:80", "[::1]:3", "[::ffff:127.0.0.1]"])
      expect([host, (await get("/", { host })).status]).toEqual([host, 200]);
    for (const host of ["rebound.example", "localhost.example", "127.0.0.1.example", "a@localhost", "192.0.2.1", "["])
      expect([host, (await get("/", { host })).body.error?.code]).toEqual([host, "forbidden_host"]);
  });

  it("takes the listed names and any address with a token, and never a forwarded name", async () => {
    const { get } = await serveHandler(ok, {
      token: TOKEN,
      allowedHosts: ["API.example.com", "*.apps.example", "茶.example"],
    });
    const statusAs = async (host: string, more = {}) => (await get("/", { ...bearer, host, ...more })).status;
    for (const host of ["api.example.com:443", "a.b.apps.example", new URL("http://茶.example").host, "192.0.2.1:8"])
      expect([host, await statusAs(host)]).toEqual([host, 200]);
    expect(await statusAs("xapps.example")).toBe(403);
    expect(await statusAs("other.example", { "x-forwarded-host": "api.example.com" })).toBe(403);
  });

  it("refuses a proxy's requests until there are credentials", async () => {
    const proxied = { "x-forwarded-for": "192.0.2.1", ...bearer };
    expect((await (await serveHandler(ok)).get("/", proxied)).body.error.message).toMatch(/through a proxy/);
    expect((await (await serveHandler(ok, { token: TOKEN })).get("/", proxied)).status).toBe(200);
  });

  it("takes no other domain, whatever is written around a loopback name", () => {
    const check = createHostCheck(["*.apps.example"], true);
    const part = fc.constantFrom("localhost", "127.0.0.1", "[::1]", "x.apps.example", ...".:@/\\#? %", ":80");
    const around = fc.array(part, { maxLength: 3 }).map((parts) => parts.join(""));
    fc.assert(
      fc.property(around, (before) => {
        expect(() => check(`${before}rebound.test`)).toThrow(/does not answer/);
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});

describe("Origin", () => {
  it("refuses other sites' pages, and runs nothing for them", async () => {
    const { hold, signals } = holding();
    const { send, url } = await serve([hold]);
    const post = async (headers: object) => (await send("POST", "/skills/hold/run", headers, "{}")).status;
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1", `${url}.example`, ""])
      expect([origin, await post({ ...JSON_TYPE, origin })]).toEqual([origin, 403]);
    expect(await post({ ...JSON_TYPE, "sec-fetch-site": "cross-site" })).toBe(403);
    for (const type of ["text/plain", "application/x-www-form-urlencoded", "text/plain; application/json"])
      expect(await post({ "content-type": type })).toBe(415);
    expect(await post({})).toBe(415);
    expect(signals).toEqual([]);
  });

  it("serves its own pages, also through a proxy that ends TLS", async () => {
    const { post, url } = await serve([double], { token: TOKEN, allowedHosts: ["api.example.com"] });
    expect((await post(RUN, { n: 1 }, { ...bearer, origin: url })).status).toBe(200);
    const proxied = { ...bearer, host: "api.example.com:443", origin: "https://api.example.com" };
    expect((await post(RUN, { n: 1 }, proxied)).status).toBe(200);
  });

  it("gives an allowed origin CORS, on its preflight and its errors too", async () => {
    const origin = "https://app.example.com";
    const { send, post } = await serve([double], { token: TOKEN, allowedOrigins: [`${origin}/`] });
    const asking = { "access-control-request-method": "POST", "access-control-request-headers": "authorization" };
    const allowed = { "access-control-allow-origin": origin, vary: "Origin" };
    expect(await send("OPTIONS", RUN, { origin, ...asking })).toMatchObject({
      status: 204,
      headers: { ...allowed, "access-control-allow-headers": "authorization" },
    });
    expect(await post(RUN, { n: 1 }, { origin })).toMatchObject({ status: 401, headers: allowed });
    expect(await post(RUN, { n: 1 }, { origin, ...bearer })).toMatchObject({ status: 200, headers: allowed });
    const refused = await send("OPTIONS", RUN, { origin: "http://app.example.com", ...asking });
    expect([refused.status, refused.headers["access-control-allow-origin"]]).toEqual([403, undefined]);
  });
});

describe("credentials", () => {
  it("takes the token from the environment, and asks for it everywhere but at /health", async () => {
    vi.stubEnv("AGENT_SKILLS_TOKEN", `${TOKEN}\n`);
    const { get } = await serve([double], { token: undefined });
    for (const path of ["/skills", "/openapi.json", "/nothing", `/skills?token=${TOKEN}`])
      expect(await get(path)).toMatchObject({ status: 401, headers: { "www-authenticate": "Bearer" } });
    for (const authorization of [`Bearer ${TOKEN}x`, `Bearer ${TOKEN.slice(1)}`, TOKEN, "Bearer "])
      expect((await get("/skills", { authorization })).status).toBe(401);
    expect((await get("/skills", { authorization: `bearer ${TOKEN}` })).status).toBe(200);
    expect(await get("/health")).toMatchObject({ status: 200, body: { status: "ok" } });
  });

  it("hands a handler the hook's caller, once the token is right", async () => {
    const { get } = await serveHandler((_, { caller }) => Response.json({ caller }), {
      token: TOKEN,
      authenticate: byHeader,
    });
    expect((await get("/", { ...bearer, "x-user": "ann" })).body).toEqual({ caller: "ann" });
    expect((await get("/", { "x-user": "ann" })).status).toBe(401);
    expect((await get("/", bearer)).status).toBe(401);
  });

  it.each([() => true, () => ({ name: "ann" }), () => Promise.reject(new Error("db at 10.0.0.7 is down"))])(
    "serves nobody when the hook is broken, and tells only the log",
    async (authenticate) => {
      const { get, errors } = await serveHandler(ok, { authenticate: authenticate as never });
      expect(await get("/")).toMatchObject({
        status: 500,
        body: { error: { message: "The server failed. The reason is in its log." } },
      });
      expect(String(errors)).toMatch(/authenticate failed/);
    },
  );
});

describe("limits", () => {
  it.each([
    ["a declared length", postHead(RUN, "content-length: 1000000000")],
    ["Expect, with no invitation", postHead(RUN, "content-length: 101", "expect: 100-continue")],
    ["chunks", `${postHead(RUN, "transfer-encoding: chunked")}${`40\r\n${" ".repeat(64)}\r\n`.repeat(2)}`],
  ])("answers 413 before the body has ended: %s", async (_, text) => {
    const socket = await (await serve([double], { maxBodyBytes: 100 })).raw(text);
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 413 [^]*connection: close/);
  });

  it("takes a body at the limit, and gets its 413 to a client that sends far more", async () => {
    const { send, open, raw } = await serve([double], { maxBodyBytes: 100 });
    expect((await send("POST", RUN, JSON_TYPE, '{"n":1}'.padEnd(100))).status).toBe(200);
    expect((await open(RUN, "x".repeat(20e6))).status).toBe(413);
    const socket = await raw(postHead(RUN, "content-length: 7", "expect: 100-continue"));
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 100/);
  });

  it("answers 429, keeps places for other callers, and gives places back", async () => {
    const { hold, signals, release } = holding();
    const { post, get } = await serve([hold, double], { authenticate: byHeader, maxConcurrent: 5 });
    const as = (user: string, name = "double") =>
      post(`/skills/${name}/run`, name === "hold" ? {} : { n: 1 }, { "x-user": user });
    const held = [as("ann", "hold"), as("ann", "hold")];
    await expect.poll(() => signals.length).toBe(2);
    expect(await as("ann")).toMatchObject({
      status: 429,
      headers: { "retry-after": "1" },
      body: { error: { retryable: true } },
    });
    expect((await as("bob")).status).toBe(200);

    held.push(as("bob", "hold"), as("cy", "hold"), as("di", "hold"));
    await expect.poll(() => signals.length).toBe(5);
    expect((await as("ed")).body.error.message).toMatch(/^The server is at the limit/);
    expect((await get("/health")).status).toBe(200);
    release();
    await Promise.all(held);
    await expect.poll(async () => (await as("ann")).status).toBe(200);
  });
});
