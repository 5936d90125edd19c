import { inChild } from "./rig/processes.js";
import { audit, type Receipt } from "./rig/receipts.js";
import { type Row, seeded, type Setting, Tally, times } from "./rig/scenario.js";

/** Eight processes write to one home, and each is killed while its other three lanes are in mid-write. */
export default async function* killed({ quick, seed, folder }: Setting): AsyncIterable<Row> {
  const random = seeded(seed);
  const rounds = quick ? 2 : 25;
  const tally = new Tally();
  const receipts: Receipt[] = [];
  for (let round = 0; round < rounds; round++) {
    const writers = times(8, (at) => {
      const [after, delay] = [1 + random(20), random(8)];
      return inChild<Receipt>(import.meta.resolve("./rig/receipts.js"), "write", [folder, `${round}.${at}`, 1e6], {
        onReport: (count, kill) => void (count === after && setTimeout(kill, delay)),
      });
    });
    for (const { reports, ended, log } of await Promise.all(writers)) {
      tally.expect(ended === "SIGKILL" && reports.length > 0, `A writer ended by itself. ${log}`);
      receipts.push(...reports);
    }
  }
  const refused = receipts.filter((each) => !(each.trace && each.artifact && each.cached && each.approval && each.job));
  tally.expect(refused.length === 0, `A store refused a write after a kill: ${JSON.stringify(refused[0])}`);
  await audit(folder, receipts, tally);
  yield tally.row("Five stores, 8 writers at once, `kill -9`", `${rounds * 8} kills`);
}
