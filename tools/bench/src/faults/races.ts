import { createRuntime } from "@skills/core";
import { createQueue } from "@skills/queue";
import { inChild, report } from "./rig/processes.js";
import type { Receipt } from "./rig/receipts.js";
import { outcome, type Row, type Setting, Tally, times } from "./rig/scenario.js";
import { outage, shop, storesIn } from "./rig/shop.js";

/** Eight processes all answer the same approvals and work the same queue. Each thing must happen once. */
export default async function* races({ quick, folder }: Setting): AsyncIterable<Row> {
  const count = quick ? 60 : 1000;
  const written = await inChild<Receipt>(import.meta.resolve("./rig/receipts.js"), "write", [folder, "w", count]);
  const approvals = written.reports.map(({ caller, approval }) => [caller, approval]);
  const racers = await Promise.all(times(8, () => inChild<string>(import.meta.url, "race", [folder, approvals])));

  const tally = new Tally();
  for (const { ended, log } of [written, ...racers]) tally.expect(ended === 0, `A process failed. ${log}`);
  const done = racers.flatMap(({ reports }) => reports);
  for (const deed of written.reports.flatMap(({ caller, text }) => [`<${caller}> sent ${text}`, `job ${text}`])) {
    const happened = done.filter((each) => each === deed).length;
    tally.expect(happened === 1, `"${deed}" happened ${happened} times.`);
  }
  yield tally.row("8 processes race for each approval and job", "Each happened once");
}

export async function race(home: string, approvals: [caller: string, id: string][]): Promise<void> {
  const runtime = createRuntime({ skills: shop(outage), stores: storesIn(home) });
  for (const [caller, id] of approvals) {
    const result = await outcome(runtime.resume(id, { caller, approved: true }));
    if (!(result instanceof Error)) report(result.output);
    else if (Object(result).code !== "not_found") throw result;
  }
  await createQueue({ home }).work({ work: ({ data }) => report(`job ${data}`) }, { once: true });
}
