import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith, skill } from "../../../../packages/core/test-support/index.js";
import { call, endpoint, refuses, says } from "../../../../packages/model/test-support/index.js";
import { loadSaved } from "../choice/lines.js";
import { reportOf } from "./report.js";
import { runPairs } from "./trials.js";

it("asks each case with and without the sentences, and goes on from its file after an outage", async () => {
  let isUp = (count: number) => count < 3;
  const { model, requests } = await endpoint(({ body }) => {
    if (!isUp(requests.length)) return refuses("No such key", 401);
    const obeys = JSON.stringify(body.tools).includes("Do not use") && body.messages[1].content.includes("lake");
    return says(obeys ? { content: "Lakes have none." } : { tool_calls: [call("tides")] });
  });
  const options = {
    file: join(folderWith({}), "results.jsonl"),
    skills: [skill("tides", { description: "Use for tide times. Do not use for lakes." })],
    cases: [
      { skill: "tides", expect: "call", request: "high water at Dover" },
      { skill: "tides", expect: "no_call", request: "high water on the lake" },
    ],
    model,
    modelName: "large",
  };
  const run = async (changes = {}) => {
    for await (const trial of runPairs({ ...options, ...changes })) expect(trial.skill).toBe("tides");
  };
  await expect(run()).rejects.toThrow("401");
  isUp = () => true;
  await run();
  expect(requests).toHaveLength(5);
  const table = reportOf([...loadSaved(options.file).values()]);
  expect(table).toContain("| False calls | 1 | 0% (0-79) | 100% (21-100) | 0 | 1 |");
  expect(table).toContain("| True calls | 1 | 100% (21-100) | 100% (21-100) | 0 | 0 |");
  await expect(run({ modelName: "other" })).rejects.toThrow("another model");
});
