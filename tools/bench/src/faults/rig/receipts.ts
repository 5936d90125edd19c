// Writes to every embedded store, tells what each acknowledged, and later looks for all of it.
import { createRuntime } from "@skills/core";
import { createQueue } from "@skills/queue";
import { report } from "./processes.js";
import { outcome, type Tally } from "./scenario.js";
import { outage, patientClock, recordOf, shop, storesIn } from "./shop.js";

/** A field is left out if its store said that it had failed. */
export interface Receipt {
  caller: string;
  text: string;
  trace?: string;
  artifact?: string;
  cached?: boolean;
  approval?: string;
  job?: string;
  /** What must not happen, even on a full disk. */
  faults: string[];
}

/** For a child. All writers share four callers, and so their folders. */
export async function write(home: string, writer: string, count: number): Promise<void> {
  const runtime = createRuntime({
    skills: shop(() => {}),
    stores: storesIn(home),
    payloads: true,
    clock: patientClock,
    approve: () => "pause",
  });
  const queue = createQueue({ home });
  let next = 0;
  async function lane(caller: string): Promise<void> {
    while (next < count) {
      const text = `${writer}.${next++}`;
      const ran = await outcome(runtime.run("dossier", { text }, { caller }));
      const paused = await outcome(runtime.run("send", { text }, { caller }));
      const job = await outcome(queue.forCaller(caller).add("work", text));
      const warned = (about: RegExp): boolean => about.test(String(ran.warnings));
      const faults = [
        ran instanceof Error && `A store failed a run: ${ran}`,
        !["paused", "store_full"].includes(paused.code) && `A pause gave ${paused.code}: ${paused}`,
        job instanceof Error && Object(job).code !== "storage_error" && `The queue gave ${job}`,
      ];
      report({
        caller,
        text,
        trace: warned(/trace was not stored/) ? undefined : ran.traceId,
        artifact: warned(/artifact was not stored/) ? undefined : ran.output?.ref,
        cached: !warned(/cache of look_up failed/),
        approval: paused.approval?.id,
        job: job.id,
        faults: faults.filter((fault) => fault !== false),
      } satisfies Receipt);
    }
  }
  await Promise.all(["ann", "bo", "cy", "di"].map(lane));
}

export async function audit(home: string, receipts: Receipt[], tally: Tally): Promise<void> {
  const { traces, ...stores } = storesIn(home);
  const runtime = createRuntime({ skills: shop(outage), stores, clock: patientClock });
  const listed = new Map((await traces.list({ everyone: true, limit: 1e6 })).map((run) => [run.traceId, run.status]));
  const jobs = new Map<string, unknown>();
  for (const caller of new Set(receipts.map((receipt) => receipt.caller))) {
    const found = await createQueue({ home }).forCaller(caller).list("work");
    tally.expect(found.unreadable.length === 0, String(found.unreadable));
    for (const { id, data } of found.jobs) jobs.set(id, data);
  }
  for (const { caller, text, trace, artifact, cached, approval, job, faults } of receipts) {
    const record = recordOf(caller, text);
    const expect = (holds: boolean, what: string): void => tally.expect(holds, `The ${what} of ${text} is lost.`);
    tally.lost.push(...faults);
    if (artifact) expect((await outcome(runtime.artifact(artifact, caller))) === record, "artifact");
    if (cached)
      expect((await outcome(runtime.run("look_up", { text }, { caller }))).output === record, "cached result");
    if (approval) expect((await outcome(runtime.pending(approval, caller))).input?.text === text, "approval");
    if (job) expect(jobs.get(job) === text, "job");
    if (!trace) continue;
    const events = await traces.events(trace, caller).catch(() => []);
    expect(events.at(-1)?.type === "run.end" && listed.get(trace) === "done", "trace");
  }
}
