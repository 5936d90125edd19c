import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createHttp } from "./index.js";

async function serve(handler: RequestListener = (_, reply) => reply.end("ok")) {
  const seen: IncomingMessage[] = [];
  const server = createServer(handler).on("request", (request) => seen.push(request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, seen, port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}` };
}

const redirectTo = (location: string, status = 302) => serve((_, reply) => reply.writeHead(status, { location }).end());
const http = createHttp({ allowHosts: ["127.0.0.1"] });
const denied = { code: "permission_denied", retryable: false };

describe("replies", () => {
  test("sends JSON, and reads the reply and its type", async () => {
    const { url, seen } = await serve(async (request, reply) => {
      reply.setHeader("Content-Type", 'Application/JSON; charset="UTF-8"').end(await text(request));
    });
    const response = await http.request(`${url}/茶?q=1`, { json: { tea: "绿茶" } });
    expect(response).toMatchObject({ status: 200, mediaType: "application/json", charset: "UTF-8" });
    expect(response.json()).toEqual({ tea: "绿茶" });
    expect(seen[0]).toMatchObject({ method: "POST", url: "/%E8%8C%B6?q=1" });
  });

  test.each([
    [400, "upstream_error", false],
    [401, "permission_denied", false],
    [403, "permission_denied", false],
    [404, "not_found", false],
    [408, "upstream_error", true],
    [410, "not_found", false],
    [429, "upstream_error", true],
    [503, "upstream_error", true],
  ])("status %i is %s", async (status, code, retryable) => {
    const { url } = await serve((_, reply) => reply.writeHead(status).end("why"));
    await expect(http.request(url)).rejects.toMatchObject({ code, retryable, details: { status } });
    expect((await http.request(url, { anyStatus: true })).text()).toBe("why");
  });

  test.each<[string, RequestListener]>([
    ["before the reply", (request) => request.socket.destroy()],
    [
      "in the body",
      (request, reply) => reply.setHeader("content-length", 9).write("a", () => request.socket.destroy()),
    ],
  ])("a reset %s can be retried", async (_, handler) => {
    const { url } = await serve(handler);
    await expect(http.request(url)).rejects.toMatchObject({ code: "upstream_error", retryable: true });
  });

  test.each(["", "no scheme", "data:text/html,hello"])("%j is invalid input", async (url) => {
    await expect(http.request(url)).rejects.toMatchObject({ code: "invalid_input" });
  });
});

describe("limits", () => {
  test.each([
    ["none", (plain: string) => plain],
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["deflate", deflateRawSync],
    ["br", brotliCompressSync],
  ])("caps the decoded size of a body in %s", async (encoding, compress) => {
    const plain = "a".repeat(5000);
    const { url } = await serve((_, reply) => reply.setHeader("content-encoding", encoding).end(compress(plain)));
    expect((await http.request(url, { maxBytes: 5000 })).text()).toBe(plain);
    await expect(http.request(url, { maxBytes: 4999 })).rejects.toThrow("more than 4999 bytes");
  });

  test("a request cannot loosen the client's limit", async () => {
    const { url } = await serve();
    const strict = createHttp({ allowHosts: ["127.0.0.1"], maxBytes: 1 });
    await expect(strict.request(url, { maxBytes: 100 })).rejects.toThrow("more than 1 bytes");
  });

  test("the timeout covers a body that never ends", async () => {
    const { url } = await serve((_, reply) => reply.write("a"));
    await expect(http.request(url, { timeout: 100 })).rejects.toMatchObject({ code: "timeout", retryable: true });
  });

  test("the call's signal cancels its request and closes the socket", async () => {
    const { url, server } = await serve(() => {});
    const call = new AbortController();
    const bound = await http.create({ skill: "any", caller: undefined, signal: call.signal, defer() {} });
    const outcome = bound.request(url).catch((error) => error);
    const [request] = await once(server, "request");
    call.abort();
    await once(request.socket, "close");
    expect(await outcome).toMatchObject({ code: "cancelled" });
  });
});

describe("redirects", () => {
  test("stops at the limit", async () => {
    const { url, seen } = await redirectTo("/again");
    await expect(http.request(url, { maxRedirects: 2 })).rejects.toThrow("more than 2 times");
    expect(seen).toHaveLength(3);
  });

  test("follows a location written in raw UTF-8", async () => {
    const target = await serve();
    const { url } = await redirectTo(Buffer.from(`${target.url}/茶`).toString("latin1"));
    expect((await http.request(url)).url).toBe(`${target.url}/%E8%8C%B6`);
  });

  test("credentials follow within an origin, and not beyond it", async () => {
    const other = await serve();
    const first = await serve(({ url }, reply) =>
      reply.writeHead(302, { location: url === "/" ? "/b" : other.url }).end(),
    );
    await http.request(`http://ann:p%40ss@${first.host}`, { headers: { "X-API-Key": "k", Cookie: "c" } });
    const credentials = { authorization: `Basic ${btoa("ann:p@ss")}`, "x-api-key": "k", cookie: "c" };
    expect(first.seen[1]!.headers).toMatchObject(credentials);
    expect(Object.keys(other.seen[0]!.headers).filter((name) => name in credentials)).toEqual([]);
  });

  test("a body never reaches another origin", async () => {
    const other = await serve();
    await expect(http.request((await redirectTo(other.url, 307)).url, { body: "key" })).rejects.toThrow("body");
    await http.request((await redirectTo(other.url, 303)).url, { body: "key" });
    expect(other.seen.map(({ method }) => method)).toEqual(["GET"]);
  });
});

describe("the guard", () => {
  test.each(["127.0.0.1", "localhost"])(
    "refuses %s, directly and after a redirect, until it is listed",
    async (name) => {
      const target = await serve();
      const host = `${name}:${target.port}`;
      const entry = await redirectTo(`http://${host}`);
      const guarded = createHttp({ allowHosts: [entry.host] });
      await expect(guarded.request(`http://${host}`)).rejects.toMatchObject(denied);
      await expect(guarded.request(entry.url)).rejects.toThrow(`add ${host} to AGENT_SKILLS_ALLOW_HOSTS`);
      expect(target.seen).toEqual([]);
      vi.stubEnv("AGENT_SKILLS_ALLOW_HOSTS", host);
      expect((await guarded.request(entry.url)).text()).toBe("ok");
    },
  );

  test("applies the domain list to redirects", async () => {
    const target = await serve();
    const entry = await redirectTo(target.url);
    const options = { allowHosts: ["localhost"], allowDomains: ["localhost"] };
    await expect(http.request(`http://localhost:${entry.port}`, options)).rejects.toMatchObject(denied);
    expect([entry.seen.length, target.seen.length]).toEqual([1, 0]);
  });
});

describe("proxies", () => {
  test.each(["http_proxy", "HTTP_PROXY", "ALL_PROXY"])("uses %s, except for NO_PROXY", async (name) => {
    const [target, proxy] = [await serve(), await serve((request, reply) => reply.end(`via ${request.url}`))];
    vi.stubEnv(name, `ann:secret@${proxy.host}`);
    expect((await http.request(`${target.url}/a`)).text()).toBe(`via ${target.url}/a`);
    expect(proxy.seen[0]!.headers["proxy-authorization"]).toBe(`Basic ${btoa("ann:secret")}`);
    vi.stubEnv("NO_PROXY", "127.0.0.1");
    expect((await http.request(target.url)).text()).toBe("ok");
  });

  test("tunnels HTTPS", async () => {
    const [target, proxy] = [await serve(), await serve()];
    vi.stubEnv("HTTPS_PROXY", proxy.url);
    const outcome = http.request(`https://${target.host}`).catch((error) => error);
    const [request, socket] = await once(proxy.server, "connect");
    socket.end("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    expect(request.url).toBe(target.host);
    expect(await outcome).toMatchObject({ code: "upstream_error", retryable: true });
  });

  test.each(["127.0.0.1", "localhost"])("never asks a proxy for an unlisted %s", async (name) => {
    const [target, proxy] = [await serve(), await serve()];
    vi.stubEnv("HTTP_PROXY", proxy.url);
    await expect(createHttp().request(`http://${name}:${target.port}`)).rejects.toMatchObject(denied);
    expect(proxy.seen).toEqual([]);
  });
});

test("the built package lets the process end, even when a proxy hangs", async () => {
  const [target, proxy] = [await serve(), await serve()];
  proxy.server.on("connect", (_, socket) => onTestFinished(() => void socket.destroy()));
  const script = `
    const http = (await import("@skills/http")).default({ allowHosts: ["127.0.0.1"] });
    const reply = await http.request("${target.url}");
    const error = await http.request("https://${target.host}", { timeout: 200 }).catch((error) => error);
    process.stdout.write(reply.text() + " " + error.code);`;
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], {
    cwd: new URL("..", import.meta.url),
    env: { HTTPS_PROXY: proxy.url },
  });
  expect(stdout).toBe("ok timeout");
});
