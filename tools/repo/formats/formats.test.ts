// Each state-N.json was written by the product, and every later release must open it. See CONTRIBUTING.md.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createAgent, createShortlist } from "../../../packages/agent/dist/index.js";
import { connectMcpServers, createMcpHandler } from "../../../packages/connect/dist/mcp/index.js";
import * as core from "../../../packages/core/dist/index.js";
import { sha256 } from "../../../packages/core/dist/internal.js";
import { scriptedModel } from "../../../packages/core/dist/testing/index.js";
import { failure } from "../../../packages/core/test-support/failure.js";
import { folderWith } from "../../../packages/core/test-support/folder.js";
import { createFiles } from "../../../packages/files/dist/index.js";
import { docx } from "../../../packages/files/dist/testing.js";
import { createQueue } from "../../../packages/queue/dist/index.js";
import { listen } from "../../../packages/server/dist/index.js";
import scheduleNotice from "../../../skills/office/schedule_notice/dist/index.js";

const HERE = import.meta.dirname;
const CLI = join(HERE, "../../../packages/cli/bin/agent-skills.js");
const LONG = "绿茶 and tea. ".repeat(200);
const caller = "ann";

/** The skills that the stored runs name. Only `brew` needs the upstream. */
function open(home, upstream, replies = []) {
  const skill = (name, fields) => core.defineSkill({ name, description: `Can ${name} tea.`, ...fields });
  const parameters = { text: { type: "string" } };
  const steps = [{ skill: "brew" }, { skill: "send", with: { text: { $from: "brew" } } }];
  const skills = [
    skill("brew", { fallback: [{ cache: "1h" }], execute: upstream }),
    skill("send", { parameters, safety_tags: ["sends_message"], execute: (_, { text }) => text.length }),
    skill("serve", { steps, answer: { $from: "send" } }),
  ];
  const stores = {
    artifacts: core.createFileStore(join(home, "artifacts")),
    cache: core.createFileStore(join(home, "cache")),
    approvals: core.createFileApprovals(join(home, "approvals")),
  };
  const runtime = core.createRuntime({ skills, stores, tools: { model: scriptedModel(replies) } });
  const embed = vi.fn(async (texts) => texts.map((text) => [1, text.length, 3]));
  const vectors = { embedder: { name: "lengths", embed }, store: core.createFileStore(join(home, "vectors")) };
  return {
    runtime,
    embed,
    agent: createAgent({ runtime, embedder: false }),
    shortlist: createShortlist(skills, vectors),
  };
}

const logOf = (entries) => ({ entries: [...entries], append: async (entry) => void entries.push(entry) });

/** Reads a document, and gives the file that its text was cached in. A file just written would not be cached. */
async function cacheDocument() {
  const [root, home] = [folderWith({ "tea.docx": docx(["Oolong"]) }), folderWith({})];
  vi.stubEnv("AGENT_SKILLS_HOME", home);
  vi.useFakeTimers({ toFake: ["Date"], now: vi.getRealSystemTime() + 60_000 });
  const script = `const { createFiles } = await import(process.argv[1]); const now = Date.now() + 60_000; Date.now = () => now;
    console.log((await createFiles({ roots: [process.argv[2]] }).read("tea.docx")).text)`;
  const entry = new URL("../../../packages/files/dist/index.js", import.meta.url).href;
  await createFiles({ roots: [root] }).read("tea.docx");
  const folder = join(home, "files", "text");
  const name = await vi.waitUntil(() => readdirSync(folder).find((each) => each.endsWith(".json")), 30_000);
  const readAgain = () => promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, entry, root]);
  return { file: join(folder, name), readAgain };
}

afterEach(() => vi.useRealTimers());

it.runIf(process.env.NEW_FIXTURE)("writes a new fixture", async () => {
  const home = folderWith({});
  const { runtime, agent, shortlist } = open(home, () => LONG, [{ toolCalls: [{ name: "brew" }] }, "Brewed."]);
  const log = [];
  await runtime.run("serve", {}, { caller, safety: "open", log: logOf(log) });
  const { approval } = await failure(runtime.run("serve", {}, { caller, approve: () => "pause" }));
  const { history } = await agent.ask("brew tea", { caller });
  await shortlist.prepare();
  const notices = core.createRuntime({
    skills: [scheduleNotice],
    tools: { queue: createQueue({ home }) },
    safety: "open",
  });
  await notices.run("schedule_notice", { event: "喝茶", time: "in 5 minutes", time_zone: "Asia/Shanghai" }, { caller });

  let mcp;
  const server = await listen((await createMcpHandler({ runtime })).fetch, { port: 0, token: null });
  const store = { get: async () => undefined, set: async (_, text) => void (mcp = text) };
  await (await connectMcpServers({ shop: { url: server.url } }, { store })).close();
  await server.close();

  const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = stored.map(({ parentPath, name }) => join(parentPath, name));
  const files = Object.fromEntries(paths.map((path) => [relative(home, path), readFileSync(path, "utf8")]));
  const fixture = { at: Date.now(), files, approval: approval.id, log, history, mcp };
  fixture.document = readFileSync((await cacheDocument()).file, "utf8");
  expect(Object.values(fixture)).not.toContain(undefined);
  writeFileSync(join(HERE, `state-${process.env.NEW_FIXTURE}.json`), JSON.stringify(fixture, null, 2), { flag: "wx" });
});

describe.each(readdirSync(HERE).filter((name) => name.endsWith(".json")))("%s", (name) => {
  const { at, files, approval, log, history, mcp, document } = JSON.parse(readFileSync(join(HERE, name), "utf8"));
  const down = vi.fn(() => Promise.reject(new Error("Down.")));
  function reopen(replies) {
    down.mockClear();
    vi.useFakeTimers({ toFake: ["Date"], now: at });
    return open(folderWith(files), down, replies);
  }

  it("gives its artifact and its cached result", async () => {
    const { runtime } = reopen();
    expect(await runtime.artifact(`sha256:${sha256(JSON.stringify(LONG))}`, caller)).toBe(LONG);
    expect(await runtime.run("brew", {}, { caller })).toMatchObject({
      output: LONG,
      degraded: [{ fallback: "cache" }],
    });
  });

  it("resumes its paused run, without repeating a step", async () => {
    expect((await reopen().runtime.resume(approval, { caller, approved: true })).output).toBe(LONG.length);
    expect(down).not.toHaveBeenCalled();
  });

  it("goes on from its run log", async () => {
    expect((await reopen().runtime.run("serve", {}, { caller, safety: "open", log: logOf([...log]) })).output).toBe(
      LONG.length,
    );
    expect(down).not.toHaveBeenCalled();
  });

  it("goes on with its conversation, and the steps in it", async () => {
    const plan = { steps: [{ skill: "send", with: { text: { $from: "brew" } } }], answer: { $from: "send" } };
    const { agent } = reopen([{ toolCalls: [{ name: "plan", arguments: plan }] }]);
    expect((await agent.ask("send that tea", { caller, history, safety: "open" })).answer).toContain(LONG.length);
  });

  it("uses its vectors", async () => {
    const { shortlist, embed } = reopen();
    await shortlist.prepare();
    expect(embed.mock.calls.flatMap(([texts]) => texts).filter((text) => text.includes("tea"))).toEqual([]);
  });

  it("makes skills of its list of MCP tools, with no server", async () => {
    reopen();
    const { skills, close } = await connectMcpServers(
      { shop: { command: "absent" } },
      { store: { get: async () => mcp } },
    );
    await close();
    expect(skills.map((skill) => skill.name)).toEqual(["shop_brew", "shop_send", "shop_serve"]);
  });

  it("uses its text of a document", async () => {
    const { file, readAgain } = await cacheDocument();
    // A stamp is of one file on one disk.
    const { stamp } = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, JSON.stringify({ ...JSON.parse(document.replace("Oolong", "Cached")), stamp }));
    expect((await readAgain()).stdout).toContain("Cached");
  });

  it("delivers its notice", async () => {
    const home = folderWith(files);
    const env = { ...process.env, AGENT_SKILLS_HOME: home };
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, "worker", "--once"], { cwd: home, env });
    expect(stdout).toMatch(/Reminder: 喝茶\nWhen: .*Asia\/Shanghai/);
  });
});
