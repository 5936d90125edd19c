import dns from "node:dns";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { createMemoryStore } from "@skills/core";
import { failCases, scriptedModel } from "@skills/core/testing";
import { createHttp } from "@skills/http";
import skill from "@skills/web-summary";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";

const PAGE = `<title>A wet spring</title><article><p>The first picking of green tea came ten days late this year.</p>
  <p>Growers expect prices to rise by a tenth before June.</p><p>Exporters have begun to buy from other provinces.</p>`;

/** Serves the page on every host. `/to/HOST` redirects there. */
const serve: RequestListener = ({ url: path }, reply) => {
  if (path!.startsWith("/to/")) reply.writeHead(302, { location: at(path!.slice(4)) }).end();
  else reply.writeHead(200, { "content-type": "text/html" }).end(PAGE);
};
const site = vi.fn(serve);
const server = createServer(site);
await once(server.listen(0, "127.0.0.1"), "listening");
const at = (host: string, path = "") => `http://${host}:${(server.address() as AddressInfo).port}/${path}`;
const hostsAsked = () => site.mock.calls.map(([{ headers }]) => headers.host!.split(":")[0]);

// Every name is this server's, so only the allow-list stands between a test and a host that it must not reach.
vi.spyOn(dns.promises, "lookup").mockResolvedValue([{ address: "127.0.0.1", family: 4 }] as never);
const http = createHttp({ allowHosts: ["127.0.0.1/32"] });
const summarize = (url: string, allow_domains: unknown = ["example.org"], options = {}) =>
  skill.run({ url }, { tools: { http }, config: { web_summary: { allow_domains } }, ...options });

beforeEach(() => void site.mockReset());
afterAll(() => void server.close());

test("summarizes with the model, after a redirect within the list", async () => {
  const reply = {
    summary: "The tea is late this year.",
    key_points: ["It is late.", "Prices will rise.", "Buyers have moved."],
  };
  const model = scriptedModel([
    JSON.stringify({ ...reply, questions: ["Why is it late?", "Who will pay?", "What is next?"] }),
  ]);
  const result = await summarize(at("example.org", "to/www.example.org"), ["example.org"], { tools: { http, model } });
  expect(result).toMatchObject({
    output: { url: at("www.example.org"), title: "A wet spring", ...reply },
    degraded: [],
  });
});

test("with no model, uses the page's sentences and says so", async () => {
  vi.stubEnv("AGENT_SKILLS_SUMMARY_DOMAINS", "tea.test, Example.ORG");
  const { output, degraded } = await skill.run({ url: at("example.org") }, { tools: { http } });
  expect(PAGE).toContain(output.summary);
  expect(degraded).toMatchObject([{ fallback: "source:extractive" }]);
});

test.each([[[]], [""], [null]])("refuses with a hint when the list is %j", async (list) => {
  const refusal = { code: "permission_denied", message: expect.stringContaining("web_summary.allow_domains") };
  await expect(summarize(at("example.org"), list)).rejects.toMatchObject(refusal);
  expect(site).not.toHaveBeenCalled();
});

test.each([
  "example.org.evil.test",
  "example.org@evil.test",
  "example.org:80@evil.test",
  "notexample.org",
  "127.0.0.1",
])("%s is not example.org, directly or after a redirect", async (host) => {
  const refusal = { code: "permission_denied", message: expect.stringMatching(/not an allowed domain.*allow_domains/) };
  await expect(summarize(at(host))).rejects.toMatchObject(refusal);
  await expect(summarize(at("example.org", `to/${host}`))).rejects.toMatchObject(refusal);
  expect(hostsAsked()).toEqual(["example.org"]);
});

test("takes a Chinese domain", async () => {
  expect((await summarize(at("www.绿茶.test"), ["*.绿茶.test"])).output.title).toBe("A wet spring");
});

test("cannot widen the host's own limits, and does not blame its list for them", async () => {
  const strict = { tools: { http: createHttp({ allowDomains: ["tea.test"] }) } };
  await expect(summarize(at("example.org"), ["example.org"], strict)).rejects.toThrow("allowDomains");
  await expect(summarize(at("example.org"), ["example.org"], { tools: {} })).rejects.toThrow(
    "AGENT_SKILLS_ALLOW_HOSTS",
  );
  expect(site).not.toHaveBeenCalled();
});

test.each(["https://example.org", "example.org/blog", "example.org:8080", "*", 7])(
  "names the bad entry %j",
  async (entry) => {
    const refusal = {
      code: "invalid_settings",
      message: expect.stringContaining(`${JSON.stringify(entry)} in config`),
    };
    await expect(summarize(at("example.org"), [entry])).rejects.toMatchObject(refusal);
  },
);

test("a cached page serves an outage, but does not get past a list that was narrowed since", async () => {
  const options = { stores: { cache: createMemoryStore() } };
  const [url, wide] = [at("example.org", "to/tea.test"), ["example.org", "tea.test"]];
  const { output } = await summarize(url, wide, options);
  site.mockImplementation((_, reply) => reply.writeHead(503).end());
  expect(await summarize(url, wide, options)).toMatchObject({ output, degraded: [{ fallback: "cache" }, {}] });
  await expect(summarize(url, ["example.org"], options)).rejects.toMatchObject({ code: "upstream_error" });
  await expect(summarize(url, ["tea.test"], options)).rejects.toMatchObject({ code: "permission_denied" });
});

describe("standard fail cases", () => {
  const config = { web_summary: { allow_domains: ["example.org"] } };
  test.each(failCases(skill, { input: { url: at("example.org") }, tools: { http }, config }))(
    "$name",
    async ({ run }) => {
      await expect(run()).resolves.toBeUndefined();
    },
  );
});
