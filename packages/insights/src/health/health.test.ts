import { createRuntime, createTraceFiles, SkillError } from "@skills/core";
import { expect, it } from "vitest";
import { spy } from "../../../agent/test-support/index.js";
import { folderWith } from "../../../core/test-support/folder.js";
import { health, healthOf } from "./health.js";
import { chanceOfMore } from "./statistics.js";

const calls = (version, count, fields = {}) =>
  Array.from({ length: count }, (_, at) => ({
    at,
    calls: [{ skill: "tea", version, status: "done", ms: 10, ...(typeof fields === "function" ? fields(at) : fields) }],
  }));
const FAILED = { status: "failed", code: "execution_failed" };
const last = (...groups) => healthOf(groups.flat()).at(-1);

it("counts real runs by version, and holds against each only what is its own fault", async () => {
  const traces = createTraceFiles(folderWith({}));
  for (const version of ["1.9.0", "1.10.0"]) {
    const brew = spy("brew", {
      version,
      parameters: { cups: { type: "integer" } },
      execute(_, { cups }) {
        if (cups === 0) throw new SkillError("invalid_input", "No cups.");
        if (version === "1.10.0" && cups % 4) throw new Error("Spilt.");
        return cups;
      },
    });
    const serve = spy("serve", {
      version,
      parameters: { cups: {} },
      steps: [{ skill: "brew", with: { cups: { $from: "inputs.cups" } } }],
    });
    const runtime = createRuntime({ skills: [brew, serve], stores: { traces } });
    for (let cups = 0; cups <= 20; cups++) await runtime.run("serve", { cups }, { caller: "ann" }).catch(() => {});
    await runtime.run("brew", { cups: "two" }, { caller: "bo" }).catch(() => {});
  }
  const [before, now, , around] = await health(traces, { everyone: true });
  expect(before).toMatchObject({
    skill: "brew",
    version: "1.9.0",
    calls: 22,
    counted: 20,
    successRate: 1,
    fallbackRate: 0,
  });
  expect(now).toMatchObject({ successRate: 0.25, errors: [{ code: "execution_failed", count: 15 }] });
  expect(now.flag).toMatchObject({
    rollback: "agent-skills rollback brew 1.9.0",
    regressions: [{ measure: "failures" }],
  });
  expect([around.skill, around.successRate, around.flag]).toEqual(["serve", 0.25, undefined]);
  expect(await health(traces, { caller: "bo", skill: "brew" })).toMatchObject([{ calls: 1, counted: 0 }, { calls: 1 }]);
});

it("gives p50 and p95 by nearest rank", () => {
  const { ms, tokens } = last(calls("1.0.0", 100, (at) => ({ ms: 100 - at, tokens: 10 * (at + 1) })));
  expect([ms, tokens]).toEqual([
    { p50: 50, p95: 95 },
    { p50: 500, p95: 950 },
  ]);
});

it("agrees with Fisher's test as counted from its definition", () => {
  expect(chanceOfMore({ hits: 4, of: 4 }, { hits: 0, of: 4 })).toBeCloseTo(1 / 70, 12);
  expect(chanceOfMore({ hits: 3, of: 4 }, { hits: 1, of: 4 })).toBeCloseTo(17 / 70, 12);
  expect(chanceOfMore({ hits: 0, of: 50_000 }, { hits: 0, of: 50_000 })).toBeCloseTo(1, 6);
});

it("raises no alarm from three calls, a small gap, or what others decided", () => {
  const good = calls("1.0.0", 1000);
  expect(last(good, calls("1.1.0", 3, FAILED))).not.toHaveProperty("flag");
  expect(last(calls("1.0.0", 20_000), calls("1.1.0", 20_000), calls("1.1.0", 100, FAILED))).not.toHaveProperty("flag");
  expect(last(good, calls("1.1.0", 1000, { ms: 30 }))).not.toHaveProperty("flag");
  for (const code of ["invalid_input", "approval_refused", "cancelled"])
    expect(last(good, calls("1.1.0", 20), calls("1.1.0", 200, { status: "failed", code }))).toMatchObject({
      successRate: 1,
      comparedWith: "1.0.0",
    });
});

it.each([
  ["fallbacks", { fellBack: true }],
  ["time", { ms: 900 }],
  ["tokens", { tokens: 900 }],
  ["failures", { status: "failed", code: "invalid_input", from: "kettle", refused: true }],
])("flags a clear rise in %s", (measure, fields) => {
  expect(last(calls("1.0.0", 30), calls("1.1.0", 12, fields)).flag.regressions).toMatchObject([{ measure }]);
});

it("goes back to the last good version, and offers no rollback once there is a later one", () => {
  const [, bad, worse] = healthOf([calls("1.0.0", 30), calls("1.1.0", 30, FAILED), calls("1.2.0", 30, FAILED)].flat());
  expect([bad.flag.rollback, worse.flag.rollback]).toEqual([undefined, "agent-skills rollback tea 1.0.0"]);
});

it("seldom flags a version that is no worse, however often it is looked at, and seldom misses one that is", () => {
  let seed = 7;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const sample = (version, count, rate) =>
    calls(version, count, () => (random() < rate ? FAILED : { ms: 200 * Math.exp(3 * random()) }));
  function flagged(rate) {
    const [before, now] = [sample("1.0.0", 200, 0.05), sample("1.1.0", 100, rate)];
    return [10, 20, 30, 40, 60, 80, 100].some((count) => last(before, now.slice(0, count)).flag);
  }
  const count = (rate) => Array.from({ length: 200 }, () => flagged(rate)).filter(Boolean).length;
  expect(count(0.05)).toBeLessThanOrEqual(4);
  expect(count(0.3)).toBeGreaterThanOrEqual(195);
});
