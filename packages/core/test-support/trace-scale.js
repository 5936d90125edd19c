// Measures the trace files in CPU time: node packages/core/test-support/trace-scale.js [RUNS] [FOLDER TO KEEP]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, createTraceFiles, defineSkill } from "../dist/index.js";

const [count = "100000", kept] = process.argv.slice(2);
const root = kept ?? mkdtempSync(join(tmpdir(), "traces-"));
const skills = [
  defineSkill({ name: "echo", description: "Echoes.", parameters: { text: {} }, execute: (_, input) => input }),
];

/** @param {string} label @param {number} times @param {(at: number) => unknown} act */
async function measure(label, times, act) {
  const before = process.cpuUsage();
  for (let at = 0; at < times; at++) await act(at);
  const { user, system } = process.cpuUsage(before);
  process.stdout.write(`${label}: ${((user + system) / 1000 / times).toFixed(3)} ms\n`);
}

/** @param {object} options */
function runner(options) {
  const runtime = createRuntime({ skills, ...options });
  return (/** @type {number} */ at) => runtime.run("echo", { text: "tea" }, { caller: `user-${at % 1000}` });
}

const traces = createTraceFiles(root);
const run = runner({ stores: { traces } });
await measure("a run, not traced", 10_000, runner({}));
await measure("a run, traced", Number(count) * 0.9, run);
await measure("a run, traced with payloads", Number(count) * 0.1, runner({ stores: { traces }, payloads: true }));
await traces.flush();

const reader = createTraceFiles(root);
await measure("the first list", 1, () => reader.list({ everyone: true }));
await measure("a later list, after a run", 20, (at) => run(at).then(() => reader.list({ everyone: true })));
await measure("a filter that matches nothing", 20, () => reader.list({ everyone: true, skill: "none" }));
process.stdout.write(`runs kept: ${(await reader.list({ everyone: true, limit: Infinity })).length}\n`);
await measure("deleting a caller", 1, () => traces.deleteCaller("user-7"));
if (!kept) rmSync(root, { recursive: true });
