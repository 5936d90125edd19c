// The CPU time of adding, idling, listing and running as the queue grows. Its files go to the temporary folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createQueue } from "@skills/queue";

const HOUR = 3_600_000;
const home = mkdtempSync(join(tmpdir(), "queue-scale-"));
const host = createQueue({ home });
const queue = host.forCaller();
let stored = 0;

/** Spread over the coming year. */
const addLater = (): Promise<unknown> =>
  queue.add("notice", { event: "Tea" }, { dueAt: Date.now() + HOUR + ((stored++ * 7_919_000) % (8760 * HOUR)) });

async function cpuMs(count: number, work: () => Promise<unknown>): Promise<string> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000 / count).toFixed(2);
}

async function repeat(count: number, work: () => Promise<unknown>): Promise<void> {
  for (let done = 0; done < count; done++) await work();
}

for (const size of [1000, 10_000, 100_000]) {
  await Promise.all(
    Array.from({ length: 16 }, async () => {
      while (stored < size) await addLater();
    }),
  );
  const add = await cpuMs(200, () => repeat(200, addLater));
  const list = await cpuMs(1, () => queue.list("notice"));
  await repeat(200, () => queue.add("notice", { event: "Tea" }));
  const run = await cpuMs(200, () => host.work({ notice() {} }, { once: true }));
  const idle = await cpuMs(10, () => host.work({ notice() {} }, { signal: AbortSignal.timeout(10_000) }));
  process.stdout.write(`${size} jobs, CPU ms: add ${add}, run ${run}, idle second ${idle}, list all ${list}\n`);
}
rmSync(home, { recursive: true });
