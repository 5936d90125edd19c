import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { createRuntime } from "@skills/core";
import { failCases } from "@skills/core/testing";
import { createHttp } from "@skills/http";
import skill from "@skills/web-fetch-article";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";

const PAGE = `<html lang="en"><title>A wet spring | Leaf</title><nav><a href="/">Home</a></nav>
  <article><h1>A wet spring</h1><p>The first picking came ten days late this year.</p>
  <h2>Prices</h2><p>Growers expect them to rise by a tenth before June.</p></article>`;
const GBK_GREETING = Buffer.from("c4e3bac3", "hex");

const replyWith =
  (body: string | Buffer, type: string | null = "text/html", status = 200): RequestListener =>
  (_, reply) =>
    reply.writeHead(status, type ? { "content-type": type } : {}).end(body);
const bytes = (...parts: (string | Buffer)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));

const site = vi.fn<RequestListener>();
const server = createServer(site);
await once(server.listen(0, "127.0.0.1"), "listening");
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const tools = { http: createHttp({ allowHosts: [new URL(url).host] }) };
const newRuntime = () => createRuntime({ skills: [skill], tools });
const fetchArticle = (runtime = newRuntime()) => runtime.run(skill.name, { url });

beforeEach(() => void site.mockReset().mockImplementation(replyWith(PAGE)));
afterAll(() => void server.close());

test("returns the article at the end of a redirect, from a Chinese URL", async () => {
  vi.stubEnv("AGENT_SKILLS_ALLOW_HOSTS", "127.0.0.1");
  site.mockImplementationOnce((_, reply) => reply.writeHead(301, { location: "/spring" }).end());
  const { output, degraded } = await skill.run({ url: `${url}春茶` });
  expect(degraded).toEqual([]);
  expect(output).toEqual({
    url: `${url}spring`,
    title: "A wet spring",
    content: `The first picking came ten days late this year.

## Prices

Growers expect them to rise by a tenth before June.`,
    language: "en",
  });
});

test("refuses a private host that is not listed", async () => {
  await expect(skill.run({ url })).rejects.toMatchObject({ code: "permission_denied" });
  expect(site).not.toHaveBeenCalled();
});

test.each([
  ["a meta tag", bytes('<meta charset="gb2312"><p>', GBK_GREETING), "text/html"],
  ["a late meta tag", bytes(`<!--${" ".repeat(9000)}--><meta charset=gbk><p>`, GBK_GREETING), "text/html"],
  ["the header, over a meta tag", bytes("<meta charset=utf-8><p>", GBK_GREETING), "text/html; charset=GBK"],
  ["a byte-order mark, over the header", Buffer.from("\ufeff<p>你好", "utf16le"), "text/html; charset=gbk"],
  ["nowhere, as UTF-8", "<p>你好", null],
])("takes the charset from %s", async (_, body, type) => {
  site.mockImplementation(replyWith(body, type));
  expect((await fetchArticle()).output).toMatchObject({ title: "127.0.0.1", content: "你好" });
});

test.each([
  ["a dead link", replyWith(PAGE, "text/html", 404), "not_found", "404"],
  ["a PDF", replyWith("%PDF-1.7", "application/pdf"), "unsupported_content", "application/pdf"],
  ["an untyped file", replyWith("%PDF-1.7", null), "unsupported_content", "not an HTML page"],
  [
    "binary data called HTML",
    replyWith(Buffer.from(Array.from({ length: 256 }, (_, at) => at))),
    "unsupported_content",
    "binary",
  ],
  ["an empty reply", replyWith(""), "empty_content", "no article text"],
  ["a script's shell", replyWith("<title>App</title><div id=app></div>"), "empty_content", "JavaScript"],
  ["very deep nesting", replyWith("<div>".repeat(50_000)), "page_too_complex", "deep"],
])("%s is a clear error, and is not retried", async (_, handler, code, words) => {
  site.mockImplementation(handler);
  await expect(fetchArticle()).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
  expect(site).toHaveBeenCalledOnce();
});

describe("the fallback ladder", () => {
  test("retries a passing fault once", async () => {
    site.mockImplementationOnce(replyWith("", null, 503));
    expect((await fetchArticle()).degraded).toMatchObject([{ fallback: "retry" }]);
  });

  test("serves the last good copy while the site is down, but not once the page is closed or gone", async () => {
    const runtime = newRuntime();
    const { output } = await fetchArticle(runtime);
    site.mockImplementation(replyWith("", null, 503));
    expect(await fetchArticle(runtime)).toMatchObject({ output, degraded: [{ fallback: "cache" }] });
    for (const status of [403, 410]) {
      site.mockImplementation(replyWith("", null, status));
      await expect(fetchArticle(runtime)).rejects.toMatchObject({ details: { status } });
    }
  });
});

describe("standard fail cases", () => {
  test.each(failCases(skill, { input: { url }, tools }))("$name", async ({ run }) => {
    await expect(run()).resolves.toBeUndefined();
  });
});
