import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { createAgent, createAgentTool } from "@skills/agent";
import { buildTrace, createRuntime, loadSkills, SkillError } from "@skills/core";
import { scriptedModel } from "@skills/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { call, spy, text } from "../../../agent/test-support/index.js";
import { folderWith } from "../../../core/test-support/folder.js";
import { recordingOf, replay } from "../index.js";
import { contentsOf } from "./contents.js";

async function traceOf(skills, start, { replies = [], tools, ...options } = {}) {
  const events = [];
  const stores = { traces: { record: (event) => events.push(event) } };
  const all = { model: scriptedModel(replies), agent: createAgentTool(), ...tools };
  const runtime = createRuntime({ skills, tools: all, stores, payloads: true, ...options });
  await (
    typeof start === "string"
      ? createAgent({ runtime }).ask(start)
      : typeof start === "function"
        ? start(runtime)
        : runtime.run(skills[0].name, start)
  ).catch(() => {});
  return buildTrace(JSON.parse(JSON.stringify(events)));
}
const record = async (...args) => JSON.parse(JSON.stringify(recordingOf(await traceOf(...args))));
const places = async (recording, skills, ignore) =>
  (await replay(recording, { skills, ignore })).divergences.map(({ kind, where }) => `${kind} ${where}`);
const user = (execute, fields) => spy("user", { dependencies: ["db"], execute, ...fields });

it("plays back a tool's results, errors, bytes and dates, in any order, and touches no tool", async () => {
  let used = 0;
  const db = Object.freeze({
    get: async (id) => (used++, { id, born: new Date(5), photo: Buffer.from([0xff, 0xfe, id]) }),
    count: () => (used++, 2n),
    drop: () => Promise.reject(Object.assign(new Error("Locked."), { code: "LOCKED" })),
  });
  const reading = (ids) =>
    user(async ({ tools }) => {
      const rows = (await Promise.all(ids.map((id) => tools.db.get(id)))).sort((a, b) => a.id - b.id);
      return [
        rows.map(({ born, photo }) => [born.getTime(), photo.toString("hex")]),
        Number(tools.db.count()),
        await tools.db.drop().catch(({ code }) => code),
      ];
    });
  const recording = await record([reading([1, 2])], {}, { tools: { db } });
  expect(recording.output).toEqual([
    [
      [5, "fffe01"],
      [5, "fffe02"],
    ],
    2,
    "LOCKED",
  ]);
  expect(await replay(recording, { skills: [reading([2, 1])] })).toMatchObject({ divergences: [], ran: ["user"] });
  expect(await places(recording, [reading([1, 3])])).toEqual(["tool user: args[0]"]);
  expect(await places(recording, [reading([1])])).toEqual(["tool user", "output user: output[0][1]"]);
  const more = await replay(recording, { skills: [reading([1, 2, 3])] });
  expect([more.divergences[0].message, more.recording]).toEqual([
    "It makes a call of db.get that was not recorded.",
    undefined,
  ]);
  expect(used).toBe(3);
});

it.each([[["sends_message"]], [["writes_data"]], [["network"]], [undefined]])(
  "never runs the code of a skill tagged %j",
  async (tags) => {
    const send = spy("send", { safety_tags: tags, parameters: { to: text }, execute: () => "sent" });
    const flow = (to) => spy("flow", { steps: [{ skill: "send", with: { to } }] });
    const recording = await record([flow("ann"), send], {}, { approve: () => true });
    expect(await replay(recording, { skills: [flow("ann"), send] })).toMatchObject({
      divergences: [],
      ran: ["flow"],
      stoodIn: [{ skill: "send" }],
    });
    expect(await places(recording, [flow("bo"), send])).toEqual(["input flow > send: input.to"]);
    expect(send.ran).toHaveLength(1);
  },
);

it("refuses the network to a skill that reaches it without a tool, and to nothing else in the process", async () => {
  let hits = 0;
  const server = createServer((_, response) => response.end(String(++hits)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const recording = await record([spy("quiet", { execute: () => 1 })], {});
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const ways = [() => fetch(url), () => new Promise((resolve, reject) => get(url, resolve).on("error", reject))];
  const replays = ways.map((way) =>
    places(recording, [spy("quiet", { execute: () => held.then(way).catch(() => 1) })]),
  );
  await fetch(url).then(release);
  expect([await Promise.all(replays), hits]).toEqual([[["network quiet"], ["network quiet"]], 1]);

  const { skills } = await loadSkills(
    folderWith({
      "quiet/SKILL.yaml": "name: quiet\ndescription: Pings.\nsafety_tags: []\nisolation: worker",
      "quiet/execute.js": `export default () => fetch("${url}").then(() => 1, () => 1);`,
    }),
  );
  expect([await places(recording, skills), hits]).toEqual([["network quiet"], 1]);
});

it("runs at the recorded time, and lets named fields vary", async () => {
  const stamp = spy("stamp", {
    execute: () => ({ at: new Date().toISOString(), year: new Date().getUTCFullYear(), id: crypto.randomUUID() }),
  });
  const recording = await record([stamp], {});
  const { Date: real } = globalThis;
  recording.at = Date.parse("2001-02-03T04:05:06Z");
  Object.assign(recording.steps[0].output, { at: "2001-02-03T04:05:06.500Z", year: 2001 });
  expect(await places(recording, [stamp])).toEqual(["output stamp: output.id"]);
  expect(await places(recording, [stamp], ["id"])).toEqual([]);
  expect(globalThis.Date).toBe(real);
});

it("replays ask, with a sub-agent and a refusal, and sees a changed prompt and a skill that is no longer shown", async () => {
  const greet = (prompt) =>
    spy("greet", {
      dependencies: ["model"],
      parameters: { name: text },
      prompt,
      execute: (context, input) => context.generate(input),
    });
  const helper = spy("helper", {
    dependencies: ["agent", "greet"],
    execute: async ({ tools }) => (await tools.agent.ask("Greet Ann")).answer,
  });
  const send = spy("send", { safety_tags: ["sends_message"] });
  const skills = [helper, greet("Greet {{ name }}"), send];
  const replies = [
    call("helper"),
    call("greet", { name: "Ann" }),
    "你好",
    "Said.",
    call("send"),
    "I could not send it.",
  ];
  for (const approve of [undefined, () => false]) {
    const recording = await record(skills, "Say hello", { replies, approve });
    expect(await replay(recording, { skills })).toMatchObject({
      divergences: [],
      ran: ["helper", "greet"],
      recording: { output: "I could not send it." },
    });
    const reworded = skills.with(1, greet("Insult {{ name }}"));
    expect(await places(recording, reworded)).toEqual(["prompt greet: prompt[0].content"]);
    expect(await places(recording, reworded, ["prompt"])).toEqual([]);
    expect((await places(recording, skills.slice(1)))[0]).toBe("shown ask");
  }
});

it("replays a run that paused as one run", async () => {
  const skills = [spy("read"), spy("send", { safety_tags: ["sends_message"] })];
  const agent = (runtime) => createAgent({ runtime });
  const start = (runtime) =>
    agent(runtime)
      .ask("Send it")
      .catch(({ approval }) => agent(runtime).resume(approval.id, { approved: true }));
  const recording = await record(skills, start, {
    replies: [call("read"), call("send"), "Sent."],
    approve: () => "pause",
  });
  expect(recording.steps).toMatchObject([{ skill: "read" }, { skill: "send", approved: true, output: {} }]);
  expect(await places(recording, skills)).toEqual([]);
});

it("shows that a failure is mended", async () => {
  const db = { get: async () => ({}) };
  const recording = await record(
    [user(async ({ tools }) => (await tools.db.get()).name.trim())],
    {},
    { tools: { db } },
  );
  const mended = [user(async ({ tools }) => (await tools.db.get()).name ?? "nobody")];
  const { divergences, recording: today } = await replay(recording, { skills: mended });
  expect(divergences).toMatchObject([
    { kind: "outcome", recorded: expect.stringContaining("execution_failed"), now: "done" },
  ]);
  expect(await places(today, mended)).toEqual([]);
});

it.each([
  ["callbacks", { each: (visit) => visit(1) }, (db) => db.each(() => 2)],
  ["live objects", { rows: { all: () => 1 } }, (db) => db.rows.all()],
  ["size limit", { get: () => "x".repeat(3_000_000) }, (db) => db.get().length],
])("stands in for a skill whose tool cannot be played back: %s", async (why, db, use) => {
  const skills = [user(({ tools }) => use(tools.db))];
  expect(await replay(await record(skills, {}, { tools: { db } }), { skills })).toMatchObject({
    divergences: [],
    stoodIn: [{ why: expect.stringContaining(why) }],
  });
});

it("says why a run cannot be replayed", async () => {
  const refusal = async (options, fields) =>
    traceOf([spy("a", fields)], {}, options)
      .then(recordingOf)
      .catch(({ message }) => message);
  expect(await refusal({ payloads: false })).toContain("Turn payloads on");
  expect(await refusal({ payloads: () => undefined })).toContain("hook withheld");
  expect(await refusal({ approve: () => "pause" }, { safety_tags: ["writes_data"] })).toContain("it is paused");
  await expect(replay({ v: 2 }, { skills: [] })).rejects.toThrow("format 2");
  await expect(replay({}, { skills: [] })).rejects.toThrow(SkillError);
});

it("opens a recording of format 1, and lists the data in it", async () => {
  const skills = [
    user(async (context, { name }) => (await context.tools.db.find(name)).mail, { parameters: { name: text } }),
  ];
  const file = new URL("./format-1.json", import.meta.url);
  const recording = JSON.parse(readFileSync(file, "utf8"));
  expect(await replay(recording, { skills })).toMatchObject({ divergences: [], ran: ["user"] });
  const { items, addresses } = contentsOf(recording);
  expect(items.map(({ what }) => what)).toEqual([
    "input of user",
    "output of user",
    "arguments of db.find",
    "result of db.find",
  ]);
  expect(addresses).toEqual(["ann@example.org"]);
});
