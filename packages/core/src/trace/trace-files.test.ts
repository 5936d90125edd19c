import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { failure, folderWith, skill } from "../../test-support/index.js";
import { traceContract } from "../../test-support/trace-contract.js";
import { createRuntime, createTraceFiles } from "../index.js";
import { scriptedModel } from "../testing/index.js";

traceContract(() => {
  const root = folderWith({});
  return { store: createTraceFiles(root), reopen: () => createTraceFiles(root) };
});

async function traced(options) {
  const root = folderWith({});
  const traces = createTraceFiles(root);
  const skills = [
    skill("flow", {
      version: "1.2.0",
      parameters: { text: {} },
      steps: [
        { id: "first", skill: "flaky" },
        { skill: "write", with: { text: { $from: "inputs.text" }, after: { $from: "first" } } },
      ],
    }),
    skill("flaky", {
      execute: () => Promise.reject(new Error("down")),
      fallback: [{ source: "spare" }],
      sources: { spare: () => 1 },
    }),
    skill("write", { parameters: { text: {}, after: {} }, prompt: "{{ text }}" }),
  ];
  const model = scriptedModel([{ text: "private reply", usage: { inputTokens: 7, outputTokens: 3 } }]);
  const { traceId } = await createRuntime({ skills, tools: { model }, stores: { traces } }).run(
    "flow",
    { text: "private text" },
    options,
  );
  return { traces, traceId, file: join(root, "anonymous", `${traceId}.jsonl`) };
}

it("stores versioned lines that give the tree, without inputs or outputs", async () => {
  const { traces, traceId, file } = await traced();
  const text = readFileSync(file, "utf8");
  expect(
    text
      .trim()
      .split("\n")
      .every((line) => JSON.parse(line).v === 1),
  ).toBe(true);
  expect(text).not.toContain("private");
  const steps = [
    { id: "first", skill: "flaky", notes: [{ type: "fallback", fallback: "source:spare", reason: "down" }] },
    { skill: "write", tokens: 10, notes: [{ type: "model", model: "scripted" }] },
  ];
  expect(await traces.read("last")).toMatchObject({
    traceId,
    status: "done",
    steps: [
      { skill: "flow", version: "1.2.0", ms: expect.any(Number), inputBytes: 23, outputBytes: 15, tokens: 10, steps },
    ],
  });
});

it("shows a trace to its caller alone", async () => {
  const { traces, traceId } = await traced({ caller: { id: "ann", password: "hunter22" } });
  expect(JSON.stringify(await traces.read(traceId, "ann"))).not.toContain("hunter22");
  for (const other of ["bo", undefined]) expect((await failure(traces.read(traceId, other))).code).toBe("not_found");
});

it("reads what a killed run left, and refuses a newer format", async () => {
  const { traces, file } = await traced();
  const lines = readFileSync(file, "utf8").split("\n");
  writeFileSync(file, `${lines.slice(0, 5).join("\n")}\n${lines[5].slice(0, 20)}`);
  expect(await traces.read("last")).toMatchObject({
    status: "unfinished",
    steps: [{ steps: [{ id: "first", status: "unfinished" }] }],
  });
  writeFileSync(file, "");
  appendFileSync(file, '{"v":2}\n');
  expect((await failure(traces.read("last"))).message).toContain("has format 2");
});
