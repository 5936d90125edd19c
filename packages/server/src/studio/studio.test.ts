import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, createTraceFiles } from "@skills/core";
import { expect, it, onTestFinished, vi } from "vitest";
import { clientOf, double, skill } from "../../test-support/index.js";
import { startStudio } from "./index.js";
import { releasesIn } from "./skill.js";

const tides = skill("tide_table", { description: "Use for high and low water. 查询潮汐时间。", domain: "sea" });
const twice = skill("twice", { steps: [{ skill: "double", with: { n: 2 } }] });

async function open(skills = [double, tides, twice], options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "studio-"));
  const traces = createTraceFiles(folder);
  const runtime = createRuntime({ skills, stores: { traces }, payloads: true, tools: { db: {} } });
  const studio = await startStudio({ runtime, traces, evals: async () => [], ...options });
  onTestFinished(async () => (await studio.close(), rmSync(folder, { recursive: true })));
  const key = { authorization: `Bearer ${studio.link.split("=")[1]}` };
  const client = clientOf(studio.url);
  const read = async (path) => (await client.get(`/reports/${encodeURI(path)}`, key)).body;
  return { ...client, studio, runtime, key, read };
}

it("gives the page to anyone, but no data and no run without this start's key", async () => {
  vi.stubEnv("AGENT_SKILLS_TOKEN", "the-token-of-serve-0123");
  const [{ get, post, key, studio }, other] = [await open(), await open()];
  const page = await get("/");
  expect(page.headers["content-security-policy"]).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(page.headers["content-security-policy"]).not.toMatch(/unsafe|\*/);
  expect(page.body + (await get("/studio.js")).body).not.toContain(studio.link.split("=")[1]);
  for (const headers of [{}, other.key, { authorization: "Bearer the-token-of-serve-0123" }]) {
    for (const path of ["/reports/project", "/reports/runs", "/reports/run?id=last", "/api/skills"]) {
      expect((await get(path, headers)).status).toBe(401);
    }
    expect((await post("/api/skills/double/run", { n: 1 }, headers)).status).toBe(401);
  }
  expect((await post("/api/skills/double/run", { n: 1 }, key)).body.output).toBe(2);
});

it("refuses another page and another host name, even with the key", async () => {
  const { get, post, key } = await open();
  expect((await post("/api/skills/double/run", { n: 1 }, { ...key, origin: "http://localhost:1" })).status).toBe(403);
  expect((await get("/reports/runs", { ...key, host: "rebound.example" })).status).toBe(403);
  expect((await get("/", { host: "rebound.example" })).status).toBe(403);
});

it.each(["TIDE-ta", "ｔｉｄｅ", "when is high water", "潮汐", "汐", "low wat"])("finds a skill by %s", async (q) => {
  const { read } = await open();
  expect((await read(`catalogue?q=${q}`)).skills[0].name).toBe("tide_table");
});

it("narrows and pages the catalogue, and names a bad query", async () => {
  const { read } = await open();
  expect(await read("catalogue?limit=1")).toMatchObject({ total: 3, domains: ["sea"], skills: [{ name: "double" }] });
  expect((await read("catalogue?domain=sea")).total).toBe(1);
  expect((await read("catalogue?limit=-1")).error.message).toContain('limit is "-1"');
  expect((await read("runs?status=fine")).error.message).toContain("must be one of");
  expect((await read("skill?name=duoble")).error.message).toContain("double");
});

it("lists nested fields, and ends for a schema that refers to itself", async () => {
  const node = { type: "object", properties: { kids: { type: "array", items: { $ref: "#/$defs/node" } } } };
  const inputs = { type: "object", properties: { top: { $ref: "#/$defs/node" } }, $defs: { node } };
  const { read } = await open([skill("tree", { inputs })]);
  const { fields } = (await read("skill?name=tree")).inputs;
  expect(fields.map(({ name, depth }) => `${depth} ${name}`)).toEqual(["0 top", "1 kids", "2 kids", "3 kids"]);
});

it("reads a changelog whatever its line ends", () => {
  expect(releasesIn("# x\r\n\r\n## 1.1.0\r\n\r\n### Minor\r\n- More\r\n## 1.0.0\r\n")).toEqual([
    { version: "1.1.0", notes: "### Minor\n- More" },
    { version: "1.0.0", notes: "" },
  ]);
});

it("joins the packages to the skills and tools, and does without them if they cannot be read", async () => {
  const skills = [double, twice, skill("query", { dependencies: ["db"] })];
  const packages = vi.fn(async () => [
    { name: "double", kind: "skill", dependencies: ["maths"] },
    { name: "maths", kind: "package", dependencies: [] },
  ]);
  const { read } = await open(skills, { packages });
  packages.mockRejectedValueOnce(new Error("package.json is broken"));
  expect(await read("graph")).toMatchObject({ nodes: { length: 4 }, warning: "package.json is broken" });
  const lines = (await read("graph")).nodes.map((node) => `${node.kind} ${node.name}: ${node.dependencies}`);
  expect(lines).toEqual([
    "tool db: ",
    "skill double: maths",
    "package maths: ",
    "skill query: db",
    "workflow twice: double",
  ]);
});

it("shows every caller's runs a page at a time, with payloads, and keeps health current", async () => {
  const { read, runtime } = await open();
  const { traceId } = await runtime.run("twice", {}, { caller: "ann" });
  expect((await read("health")).latest).toMatchObject([{ skill: "double", calls: 1 }, { skill: "twice" }]);
  for (let n = 0; n < 50; n++) await runtime.run("double", { n });
  const first = await read("runs");
  const second = await read(`runs?before=${first.runs.at(-1).traceId}`);
  expect([first.runs.length, first.hasOlder, second.runs.length, second.hasOlder]).toEqual([50, true, 1, false]);
  expect((await read("runs?before=yesterday")).error).toMatchObject({ code: "invalid_request" });
  expect((await read("runs?caller=ann")).runs).toMatchObject([{ traceId, steps: 2 }]);
  expect((await read(`run?id=${traceId}&caller=ann`)).trace.steps[0].steps[0]).toMatchObject({
    input: { n: 2 },
    output: 4,
  });
  expect((await read("activity")).buckets.reduce((sum, { runs }) => sum + runs, 0)).toBe(51);
  expect((await read("health")).latest[0]).toMatchObject({ skill: "double", calls: 51 });
});
