import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRuntime, defineSkill } from "@skills/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { folderWith } from "../../core/test-support/folder.js";
import { queueContract, until } from "../test-support/contract.js";
import { createQueue } from "./index.js";

const DAY = 24 * 3_600_000;

function setUp() {
  const home = join(folderWith({}), "state");
  const host = createQueue({ home });
  const files = (part: string) =>
    readdirSync(join(home, "queue/tea", part), { recursive: true, encoding: "utf8" })
      .map((name) => join(home, "queue/tea", part, name))
      .filter((file) => statSync(file).isFile());
  return { home, host, queue: host.forCaller(), files };
}

afterEach(() => void vi.useRealTimers());

describe("the contract", () => {
  queueContract(() => setUp().host);
});

test("as a tool, it serves the run's caller from AGENT_SKILLS_HOME, privately", async () => {
  const { home, host, files } = setUp();
  vi.stubEnv("AGENT_SKILLS_HOME", home);
  const brew = defineSkill({
    name: "brew",
    description: "Brews.",
    dependencies: ["queue"],
    execute: async ({ tools }) => (await tools.queue.add("tea", 1)).id,
  });
  const runtime = createRuntime({ skills: [brew], tools: { queue: createQueue() } });
  await expect(runtime.run("brew")).rejects.toMatchObject({ code: "approval_refused" });
  const { output } = await runtime.run("brew", {}, { caller: { id: 7, token: "private" }, approve: () => true });
  expect((await host.forCaller("7").list("tea")).jobs).toMatchObject([
    { id: output, addedBy: { name: "brew", version: brew.version } },
  ]);
  expect(readFileSync(files("jobs")[0]!, "utf8")).not.toContain("private");
  expect(readFileSync(join(home, ".gitignore"), "utf8")).toBe("*\n");
});

test("names a damaged job and one from a newer release, and serves the rest", async () => {
  const { home, host, queue, files } = setUp();
  for (const data of [1, 2, 3]) await queue.add("tea", data);
  const [damaged, newer] = files("jobs");
  writeFileSync(damaged!, '{"version": 1, "jo');
  writeFileSync(newer!, '{"version": 2}');
  for (const part of ["due", "jobs"]) writeFileSync(join(home, "queue/tea", part, ".DS_Store"), "");
  const [tea, onProblem] = [vi.fn(), vi.fn()];
  await host.work({ tea }, { once: true, onProblem });
  const { jobs, unreadable } = await queue.list("tea");
  expect(jobs).toMatchObject([{ state: "done" }]);
  expect(unreadable.find((text) => text.startsWith(damaged!))).toContain("is damaged");
  expect(unreadable.find((text) => text.startsWith(newer!))).toContain("has format 2");
  expect(onProblem.mock.calls.flat().sort()).toEqual(unreadable.sort());
});

test("opens a job that the first release stored", async () => {
  const files = JSON.parse(readFileSync(new URL("../test-support/format-1.json", import.meta.url), "utf8"));
  const tea = vi.fn();
  vi.setSystemTime("2030-01-01");
  await createQueue({ home: folderWith(files) }).work({ tea }, { once: true });
  expect(tea.mock.calls).toMatchObject([[{ caller: "ann", data: { leaf: "龙井" } }]]);
});

test("deletes an ended job after 30 days, and what a dead writer left, but never a waiting job", async () => {
  const { host, queue, files } = setUp();
  await queue.add("tea", "half written");
  rmSync(files("jobs")[0]!);
  await queue.add("tea", "now");
  await queue.cancel("tea", (await queue.add("tea", "cancelled", { dueAt: Date.now() + DAY })).id);
  await queue.add("tea", "next year", { dueAt: Date.now() + 365 * DAY });
  const left = [];
  for (const days of [0, 29, 2]) {
    vi.setSystemTime(Date.now() + days * DAY);
    await host.work({ tea() {} }, { once: true });
    left.push((await queue.list("tea")).jobs.length);
  }
  expect(left).toEqual([3, 3, 1]);
  expect([files("jobs").length, files("due").length]).toEqual([1, 1]);
});

test("a worker does not open a job before it is due", async () => {
  const { host, queue, files } = setUp();
  await queue.add("tea", 1, { dueAt: Date.now() + DAY });
  writeFileSync(files("jobs")[0]!, "damaged");
  const onProblem = vi.fn();
  await host.work({ tea() {} }, { once: true, onProblem });
  expect(onProblem).not.toHaveBeenCalled();
});

test("takes over from a worker that has gone silent, whose late outcome then counts for nothing", async () => {
  const { host, queue } = setUp();
  await queue.add("tea", 1);
  let fail: ((error: Error) => void) | undefined;
  const silent = host.work({ tea: () => new Promise((_, reject) => (fail = reject)) }, { once: true });
  await until(() => expect(fail).toBeDefined());
  const tea = vi.fn();
  await host.work({ tea }, { once: true });
  expect(tea).not.toHaveBeenCalled();
  await until(async () => {
    vi.setSystemTime(Date.now() + 61_000);
    await host.work({ tea }, { once: true });
    expect(tea.mock.calls).toMatchObject([[{ attempts: 2, mayHaveActed: true }]]);
  });
  fail!(new Error("late"));
  await silent;
  expect((await queue.list("tea")).jobs).toMatchObject([{ state: "done" }]);
});

test("says what to do when its folder cannot be made, and makes none to list", async () => {
  const blocked = createQueue({ home: join(folderWith({ file: "" }), "file") }).forCaller();
  await expect(blocked.add("tea", 1)).rejects.toThrow("Set AGENT_SKILLS_HOME");
  const { home, queue } = setUp();
  expect(await queue.list("tea")).toEqual({ jobs: [], unreadable: [] });
  expect(existsSync(home)).toBe(false);
});
