import { getEventListeners } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createAgent } from "@skills/agent";
import { createMemoryStore, createRuntime, createTraceFiles, defineSkill } from "@skills/core";
import { modelCalling } from "./rig/fixtures.js";
import { inChild, report } from "./rig/processes.js";
import { outcome, type Row, seeded, type Setting, Tally, times } from "./rig/scenario.js";
import { outage, shop } from "./rig/shop.js";

/** Room for code that is compiled late. Over the full run, a leak of 3 bytes a call would pass it. */
const HEAP_SLACK_MB = 2;
const SAMPLES = 10;

interface Sample {
  heapMb: number;
  handles: number;
  listeners: number;
  wrong: string[];
}

export default async function* soak({ quick, seed, folder }: Setting): AsyncIterable<Row> {
  const calls = quick ? 20_000 : 1_000_000;
  const options = { flags: ["--expose-gc"], timeout: 1_800_000 };
  const { reports, ended, log } = await inChild<Sample>(import.meta.url, "call", [calls, seed, folder], options);
  if (ended !== 0) throw new Error(log);
  // By the third sample the bounded stores are full.
  const [first, last] = [reports[2]!, reports.at(-1)!];
  const tally = new Tally();
  tally.expect(last.heapMb - first.heapMb < HEAP_SLACK_MB, `The heap grew: ${reports.map(({ heapMb }) => heapMb)}`);
  tally.expect(last.handles <= first.handles && last.listeners <= first.listeners, "Handles or listeners grew.");
  const change = (name: Exclude<keyof Sample, "wrong">): string => `${first[name]} → ${last[name]}`;
  yield {
    fault: "Mixed calls in one process",
    checked: calls,
    lost: [...tally.lost, ...last.wrong],
    note: `Heap ${change("heapMb")} MB, handles ${change("handles")}, listeners ${change("listeners")}`,
  };
}

export async function call(calls: number, seed: number, folder: string): Promise<void> {
  const hang = (): Promise<never> => new Promise(() => {});
  const skills = [
    ...shop(() => {}),
    defineSkill({ name: "fails", description: "Fails.", execute: outage }),
    defineSkill({ name: "slow", description: "Is slow.", timeout: "1ms", execute: hang }),
    defineSkill({ name: "waits", description: "Waits.", execute: ({ signal }) => (signal.throwIfAborted(), hang()) }),
    defineSkill({
      name: "flow",
      description: "Has steps.",
      steps: ["a", "b"].map((id) => ({ id, skill: "look_up", with: { text: id } })),
      answer: { $from: "b" },
    }),
  ];
  const stores = {
    artifacts: createMemoryStore({ maxBytes: 500_000 }),
    cache: createMemoryStore({ maxBytes: 500_000 }),
  };
  const runtime = createRuntime({ skills, stores, tools: { model: modelCalling("look_up") }, onEvent() {} });
  const traces = createTraceFiles(join(folder, "traces"), { maxBytes: 1_000_000 });
  const traced = createRuntime({ skills, stores: { ...stores, traces }, payloads: true });
  const agent = createAgent({ runtime, embedder: false });
  const { signal } = new AbortController();
  const text = { text: "tea" };

  type Kind = [
    share: number,
    code: string | undefined,
    start: (options: { caller: string; signal: AbortSignal }) => Promise<unknown>,
  ];
  const kinds: Kind[] = [
    [50, undefined, (options) => runtime.run("look_up", text, options)],
    [10, "execution_failed", (options) => runtime.run("fails", {}, options)],
    [5, "invalid_input", (options) => runtime.run("look_up", { text: 1 }, options)],
    [8, "timeout", (options) => runtime.run("slow", {}, options)],
    [8, "cancelled", ({ caller }) => runtime.run("waits", {}, { caller, signal: AbortSignal.timeout(1) })],
    [10, undefined, (options) => runtime.run("flow", {}, options)],
    [5, undefined, (options) => agent.ask("look up a record", options)],
    [1, undefined, (options) => traced.run("dossier", text, options)],
    [
      3,
      undefined,
      (options) =>
        runtime
          .run("send", text, { ...options, approve: () => "pause" })
          .catch(({ approval }) => runtime.resume(approval.id, { ...options, approved: true })),
    ],
  ];
  const deck = kinds.flatMap((kind) => times(kind[0], () => kind));
  const random = seeded(seed);
  const wrong = new Set<string>();
  let made = 0;

  async function lane(until: number): Promise<void> {
    while (made < until) {
      const [, code, start] = deck[random(deck.length)]!;
      const result = await outcome(start({ caller: `caller-${made++}`, signal }));
      if (result instanceof Error ? Object(result).code !== code || !code : code)
        wrong.add(`Not ${code}: ${result.message}`);
    }
  }
  for (let sample = 1; sample <= SAMPLES; sample++) {
    await Promise.all(times(100, () => lane((calls * sample) / SAMPLES)));
    await traced.flush();
    for (let pass = 0; pass < 2; pass++) await sleep(50).then(() => globalThis.gc!());
    const onProcess = process.eventNames().flatMap((name) => getEventListeners(process, name));
    report({
      heapMb: Math.round(process.memoryUsage().heapUsed / 1e5) / 10,
      handles: process.getActiveResourcesInfo().length,
      listeners: getEventListeners(signal, "abort").length + onProcess.length,
      wrong: [...wrong].slice(0, 10),
    } satisfies Sample);
  }
}
