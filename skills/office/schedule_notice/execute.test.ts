import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { failCases } from "@skills/core/testing";
import { createQueue } from "@skills/queue";
import skill from "@skills/schedule-notice";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

const input = { event: "Design review", time: "明天下午三点", time_zone: "Asia/Shanghai" };
const approve = () => true;
const stored = async (caller?: string) => (await createQueue().forCaller(caller).list("notice")).jobs;

beforeEach(() => {
  const home = mkdtempSync(join(tmpdir(), "notices-"));
  vi.stubEnv("AGENT_SKILLS_HOME", home);
  vi.setSystemTime("2027-01-02T10:00:00+08:00");
  return () => rmSync(home, { recursive: true });
});
afterEach(() => void vi.useRealTimers());

test("stores a notice for its caller, due ten minutes early, and says that no worker runs", async () => {
  const { output } = await skill.run(input, { approve, caller: "ann" });
  const notice = { ...input, time: "2027-01-03T15:00:00+08:00", remind_at: "2027-01-03T14:50:00+08:00" };
  const warnings = [expect.stringContaining("agent-skills worker")];
  expect(output).toEqual({ ...notice, id: expect.any(String), worker_running: false, warnings });
  expect(await stored("ann")).toMatchObject([
    { id: output.id, data: { version: 1, ...notice }, dueAt: Date.parse(notice.remind_at) },
  ]);
  expect(await stored()).toEqual([]);
});

test("says so when it takes an hour to be the morning's", async () => {
  const { output } = await skill.run({ ...input, time: "明天9点" }, { approve });
  expect([output.time, output.warnings[0]]).toEqual(["2027-01-03T09:00:00+08:00", expect.stringContaining("morning")]);
});

test("has no warning while a worker runs", async () => {
  const stop = new AbortController();
  const working = createQueue().work({ notice() {} }, { signal: stop.signal });
  await vi.waitUntil(() => createQueue().forCaller().hasWorker("notice"), 20_000);
  expect((await skill.run(input, { approve })).output).toMatchObject({ worker_running: true, warnings: [] });
  stop.abort();
  await working;
});

test("stores nothing without approval, or for a past or unclear time", async () => {
  await expect(skill.run(input)).rejects.toMatchObject({ code: "approval_refused" });
  for (const [time, code] of Object.entries({
    今天上午9点: "past_time",
    "Jan 1 9am": "past_time",
    明天三点: "unclear_time",
  })) {
    await expect(skill.run({ ...input, time }, { approve })).rejects.toMatchObject({ code, acted: false });
  }
  await expect(skill.run({ ...input, event: " " }, { approve })).rejects.toThrow("event is blank");
  expect(await stored()).toEqual([]);
});

test("is due at once, and says so, when only the reminder's time is past", async () => {
  const { output } = await skill.run({ ...input, time: "in 5 minutes" }, { approve });
  expect(output).toMatchObject({ time: "2027-01-02T10:05:00+08:00", remind_at: "2027-01-02T10:00:00+08:00" });
  expect(output.warnings[0]).toContain("due at once");
});

test("a repeated task gets the first notice back", async () => {
  const run = (taskId: string) => skill.run({ ...input, time: "in 2 hours" }, { approve, taskId });
  const first = await run("one");
  vi.setSystemTime(Date.now() + 60_000);
  expect((await run("one")).output).toEqual(first.output);
  await run("two");
  expect(await stored()).toHaveLength(2);
});

test("takes the zone from the phrase, then the input, then the setting", async () => {
  const zoneOf = async (time: string, time_zone?: string, setting = "europe/paris") => {
    const config = { schedule_notice: { time_zone: setting } };
    return (await skill.run({ event: "Tea", time, time_zone }, { approve, config })).output.time_zone;
  };
  expect(await zoneOf("Jan 5 9am Tokyo time", "UTC+8")).toBe("Asia/Tokyo");
  expect(await zoneOf("Jan 5 9am", "UTC+8")).toBe("+08:00");
  expect(await zoneOf("Jan 5 9am")).toBe("Europe/Paris");
  await expect(zoneOf("Jan 5 9am", "CST")).rejects.toThrow('time_zone is "CST"');
  await expect(zoneOf("Jan 5 9am", undefined, "Mars/Base")).rejects.toThrow("config.schedule_notice.time_zone");
});

test("refuses a mistyped setting, and takes the worker's", async () => {
  const run = (schedule_notice: Record<string, unknown>) =>
    skill.run({ event: "Tea", time: "Jan 5 9am" }, { approve, config: { schedule_notice } });
  await expect(run({ timezone: "Asia/Tokyo" })).rejects.toMatchObject({
    code: "invalid_settings",
    message: expect.stringContaining("config.schedule_notice.timezone is not a setting. Use time_zone,"),
  });
  const { output } = await run({ time_zone: "Asia/Tokyo", email: "ann@example.org", attempts: 2 });
  expect(output.time_zone).toBe("Asia/Tokyo");
});

test.each(["America/Los_Angeles", "Pacific/Kiritimati"])(
  "uses a host's zone of %s only when no other is given",
  (TZ) => {
    const code = `
    import skill from "@skills/schedule-notice";
    Date.now = () => ${Date.now()};
    for (const time_zone of ["Asia/Shanghai", undefined]) {
      const { output } = await skill.run({ event: "Tea", time: "明天下午三点", time_zone }, { approve: () => true });
      console.log(output.time, output.time_zone);
    }`;
    const options = { cwd: fileURLToPath(new URL(".", import.meta.url)), env: { ...process.env, TZ } };
    const [given, hosts] = String(execFileSync(process.execPath, ["--input-type=module", "-e", code], options)).split(
      "\n",
    );
    expect(given).toBe("2027-01-03T15:00:00+08:00 Asia/Shanghai");
    expect(hosts).toMatch(new RegExp(`T15:00:00.* ${TZ}$`));
  },
);

test.each(failCases(skill, { input, tools: { queue: createQueue() } }))("$name", ({ run }) =>
  expect(run()).resolves.toBeUndefined(),
);
