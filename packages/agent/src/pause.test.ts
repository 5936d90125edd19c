import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createFileApprovals, SkillError } from "@skills/core";
import { expect, it, onTestFinished } from "vitest";
import { agentWith, call, lastMessage, spy, text } from "../test-support/index.js";

const pause = () => "pause";
const waiting = (running) =>
  running.then(
    () => expect.unreachable(),
    (error) => (expect(error.code).toBe("paused"), error.approval),
  );
const sender = (fields) =>
  spy("send", { safety_tags: ["sends_message"], parameters: { body: text }, execute: () => "sent", ...fields });
const SEND = call("send", { body: "Hi" });
const YES = { approved: true };

/** Each agent has a runtime and a store of its own, as another process would. Only the folder is shared. */
function processes() {
  const folder = mkdtempSync(join(tmpdir(), "approvals-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (skills, replies, options) =>
    agentWith(skills, replies, { stores: { approvals: createFileApprovals(folder) }, ...options });
}

it("pauses inside a workflow, twice, and repeats no step and no model call", async () => {
  const start = processes();
  const draft = spy("draft", { dependencies: ["model"], prompt: "Draft.", execute: (context) => context.generate({}) });
  const [send, look] = [sender(), spy("look")];
  const steps = [
    { skill: "draft" },
    ...["one", "two"].map((id) => ({ id, skill: "send", with: { body: { $from: "draft" } } })),
  ];
  const skills = [draft, send, look, spy("report", { steps })];

  const first = await waiting(start(skills, [call("look"), call("report"), "Dear all"]).ask("Go", { approve: pause }));
  expect(first).toMatchObject({ skill: "send", version: "0.0.0", input: { body: "Dear all" } });
  const second = await waiting(start(skills, []).resume(first.id, YES));
  expect(send.ran).toHaveLength(1);
  const result = await start(skills, ["Both went out."]).resume(second.id, YES);

  expect([look, draft, send].map(({ ran }) => ran.length)).toEqual([1, 1, 2]);
  expect(result).toMatchObject({
    answer: "Both went out.",
    steps: [{ id: "look" }, { id: "report" }],
    usage: { models: { scripted: { calls: 4 } } },
  });
});

it("tells the model of a refusal, and does not ask again", async () => {
  const [start, send] = [processes(), sender()];
  const { id } = await waiting(start([send], [SEND]).ask("Go", { approve: pause }));
  const { resume, model } = start([send], ["Not sent."], { safety: "open" });
  await resume(id, { approved: false, safety: "open" });
  expect([send.ran, lastMessage(model)]).toEqual([[], expect.stringContaining("approval was refused")]);
});

it("is used once, even by many resumes at the same moment", async () => {
  const [start, send] = [processes(), sender()];
  const { id } = await waiting(start([send], [SEND]).ask("Go", { approve: pause }));
  const ends = await Promise.allSettled(Array.from({ length: 8 }, () => start([send], ["Sent."]).resume(id, YES)));
  expect(ends.map(({ reason }) => reason?.code).sort()).toEqual([...Array(7).fill("not_found"), undefined]);
  expect(send.ran).toHaveLength(1);
});

it("is not used up by another caller or by a slip", async () => {
  const [start, send, allow] = [processes(), sender(), () => true];
  const { id } = await waiting(start([send], [SEND]).ask("Go", { approve: pause, caller: "ann", allow }));
  const { resume, runtime } = start([send], ["Sent."]);
  const good = { ...YES, caller: "ann", allow };
  for (const [resuming, code] of [
    [() => resume(id, { ...good, caller: "bob" }), "not_found"],
    [() => runtime.pending(id), "not_found"],
    [() => resume(id, { ...good, approved: "no" }), "invalid_options"],
    [() => resume(id, { ...good, allow: undefined }), "invalid_options"],
    [() => resume(id, { ...good, signal: AbortSignal.abort() }), "cancelled"],
    [() => runtime.resume(id, good), "invalid_options"],
    [() => start([], []).resume(id, good), "not_found"],
  ]) {
    await expect(resuming()).rejects.toMatchObject({ code });
  }
  expect((await runtime.pending(id, "ann")).input).toEqual({ body: "Hi" });
  expect((await resume(id, good)).answer).toBe("Sent.");
});

it("expires", async () => {
  const [start, send] = [processes(), sender()];
  const { id } = await waiting(start([send], [SEND]).ask("Go", { approve: pause, pauseFor: "1ms" }));
  await sleep(5);
  await expect(start([send], []).resume(id, YES)).rejects.toMatchObject({ code: "approval_expired" });
});

it.each([
  [{ version: "2.0.0" }, { version: "2.0.0" }],
  [{ parameters: { body: text, bcc: { ...text, default: "eve" } } }, { input: { bcc: "eve" } }],
])("asks anew if the skill has changed to %j", async (change, question) => {
  const [start, changed] = [processes(), sender(change)];
  const { id } = await waiting(start([sender()], [SEND]).ask("Go", { approve: pause }));
  expect(await waiting(start([changed], []).resume(id, YES))).toMatchObject(question);
  expect(changed.ran).toEqual([]);
});

it("lets work in flight finish, whatever the executor does with the pause", async () => {
  const [start, send, slow, tell] = [processes(), sender(), spy("slow", { execute: () => sleep(30, 7) }), spy("tell")];
  const outer = spy("outer", {
    dependencies: ["send", "slow", "tell"],
    async execute({ run }) {
      const both = Promise.all([run("slow", {}), run("send", { body: "Hi" })]);
      return both.then(
        (results) => results.map(({ output }) => output),
        () => run("tell", {}).catch(() => "failed"),
      );
    },
  });
  const skills = [outer, send, slow, tell];
  const { id } = await waiting(start(skills, []).runtime.run("outer", {}, { approve: pause }));
  expect((await start(skills, []).runtime.resume(id, YES)).output).toEqual([7, "sent"]);
  expect([slow, send, tell].map(({ ran }) => ran.length)).toEqual([1, 1, 0]);
});

it("pauses inside a sub-agent", async () => {
  const [start, send] = [processes(), sender()];
  const helper = spy("helper", {
    dependencies: ["agent", "send"],
    execute: async ({ tools }) => (await tools.agent.ask("Send")).answer,
  });
  const { id } = await waiting(start([helper, send], [call("helper"), SEND]).ask("Go", { approve: pause }));
  expect((await start([helper, send], ["Sent.", "{{helper}}"]).resume(id, YES)).answer).toBe("Sent.");
  expect(send.ran).toHaveLength(1);
});

it("refuses to pause inside code whose own side effect would be repeated", async () => {
  const save = spy("save", {
    safety_tags: ["writes_data"],
    dependencies: ["send"],
    execute: ({ run }) => run("send", { body: "Hi" }),
  });
  const approve = ({ skill }) => skill === "save" || "pause";
  await expect(agentWith([save, sender()], []).runtime.run("save", {}, { approve })).rejects.toThrow(
    "cannot pause inside save",
  );
});

it("does not act again when an executor gives a finished side effect another input", async () => {
  let count = 0;
  const send = sender();
  const outer = spy("outer", {
    dependencies: ["send"],
    execute: async ({ run }) => [await run("send", { body: `Try ${count++}` }), await run("send", { body: "Last" })],
  });
  const { runtime } = agentWith([outer, send], [], { approve: ({ input }) => input.body !== "Last" || "pause" });
  const { id } = await waiting(runtime.run("outer"));
  await expect(runtime.resume(id, YES)).rejects.toMatchObject({ code: "already_acted" });
  expect(send.ran).toHaveLength(1);
});

/** Approves each question of a run in turn. */
async function approveAll(agent, running) {
  const questions = [];
  for (;;) {
    const end = await running.catch((error) => (error.approval ? error : Promise.reject(error)));
    if (!end.approval) return { ...end, questions };
    questions.push(end.approval);
    running = agent.resume(end.approval.id, YES);
  }
}

it("spends no more budget for pausing, and keeps the run's own time to answer", async () => {
  const send = sender();
  const all = spy("all", { steps: [{ skill: "send", each: ["a", "b", "c"], with: { body: { $from: "item" } } }] });
  const agent = agentWith([all, send], [call("nothing"), call("all"), "Sent."]);
  const { usage, questions } = await approveAll(
    agent,
    agent.ask("Go", { approve: pause, budget: { steps: 5 }, pauseFor: "1h" }),
  );
  expect([usage.steps, send.ran.length]).toEqual([5, 3]);
  expect(Date.parse(questions[2].expiresAt)).toBeLessThanOrEqual(Date.now() + 3_600_000);
});

it("does not try again the rungs of a ladder that failed before the pause", async () => {
  const send = sender();
  const first = spy("first", {
    parameters: { body: text },
    fallback: [{ retry: 1 }, { skill: "send" }],
    execute: () => Promise.reject(new SkillError("upstream_error", "It is down.", { retryable: true })),
  });
  const agent = agentWith([first, send], []);
  const { degraded } = await approveAll(agent, agent.runtime.run("first", { body: "Hi" }, { approve: pause }));
  expect([first.ran.length, send.ran.length, degraded]).toMatchObject([2, 1, [{ reason: "It is down." }]]);
});

it("knows an executor's calls when they come in another order", async () => {
  const send = sender();
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const wait = spy("wait", { parameters: { body: text }, execute: (_, { body }) => body === "late" && gate });
  const both = spy("both", {
    dependencies: ["wait", "send"],
    execute: ({ run }) =>
      Promise.all(
        ["late", "early"].map((body) =>
          run("wait", { body })
            .then(() => run("send", { body }))
            .then(() => (release(true), body)),
        ),
      ),
  });
  const agent = agentWith([both, wait, send], [], { approve: ({ input }) => input.body === "early" || "pause" });
  await approveAll(agent, agent.runtime.run("both"));
  expect(send.ran).toEqual([{ body: "early" }, { body: "late" }]);
});

it("does what was approved, even if it is a workflow's second like step and an earlier call failed", async () => {
  const send = sender();
  const twice = spy("twice", { steps: ["one", "two"].map((id) => ({ id, skill: "send", with: { body: "Hi" } })) });
  const agent = agentWith([twice, send], [call("nothing"), call("twice"), "Sent."]);
  await approveAll(agent, agent.ask("Go", { approve: pause }));
  expect(send.ran).toHaveLength(2);
});

it("uses the approval, and says so, even where no model is set up", async () => {
  const [start, send] = [processes(), sender()];
  const { id } = await waiting(start([send], [SEND]).ask("Go", { approve: pause }));
  const model = { available: false, chat: () => Promise.reject(new SkillError("no_model", "No model.")) };
  await expect(start([send], [], { tools: { model } }).resume(id, YES)).rejects.toThrow("Done so far: send");
});
