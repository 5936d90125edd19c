import { buildTrace } from "@skills/core";
import { expect, it } from "vitest";
import { rowsOf } from "./rows.js";

const HOUR = 3_600_000;
const start = (step, at, skill) => ({ type: "step.start", step, at, id: skill, skill, version: "1.0.0" });
const spans = (events) => rowsOf(buildTrace(events)).map(({ label, start: from, end }) => `${label} ${from}-${end}`);

it("leaves the wait for an approval out, and draws a model's call up to when it was recorded", () => {
  const error = { code: "paused" };
  expect(
    spans([
      { type: "run.start", at: 0, name: "ask" },
      { type: "model", at: 40, ms: 30 },
      start(1, 40, "send"),
      { type: "step.end", step: 1, at: 50, ms: 10, error },
      { type: "run.end", at: 50, ms: 50, error },
      { type: "run.start", at: HOUR, name: "ask", resumes: "approval" },
      start(1, HOUR, "send"),
      { type: "step.end", step: 1, at: HOUR + 20, ms: 20 },
      { type: "model", at: HOUR + 50, ms: 30 },
      { type: "run.end", at: HOUR + 50, ms: 50 },
    ]),
  ).toEqual(["run 0-100", "model 10-40", "send 40-70", "model 70-100"]);
});

it("draws a step that never ended up to the last thing that is known", () => {
  const events = [
    { type: "run.start", at: 0, name: "slow" },
    start(1, 5, "slow"),
    { type: "model", step: 1, at: 25, ms: 10 },
  ];
  expect(spans(events)).toEqual(["run 0-25", "slow 5-25", "model 15-25"]);
});
