// What a short run costs. With RUNS set, and run alone, it also prints the figures of docs/reference/production.md.
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, onTestFinished, test } from "vitest";
import { deployment, ownValkey, skill } from "../test-support/index.js";

const RUNS = Number(process.env.RUNS ?? 200);
const AT_ONCE = 32;

test("a short run takes seven scripts in Redis, and one request to S3", async () => {
  const { connect, work, redis } = deployment({ redis: (await ownValkey()).url });
  const execute = () => new Promise((resolve) => setTimeout(resolve, 50, "done"));
  work({ skills: [skill("wait", { execute })] }, { concurrency: AT_ONCE });
  const { runner } = connect();
  let requests = 0;
  const count = (): void => void requests++;
  subscribe("undici:request:create", count);
  onTestFinished(() => void unsubscribe("undici:request:create", count));

  async function totalsAfter(runs: number): Promise<Record<string, number>> {
    await Promise.all(
      Array.from({ length: AT_ONCE }, async () => {
        while (runs-- > 0) await runner.run("wait");
      }),
    );
    const info = await redis<string>("INFO", "all");
    const field = (name: string): number => Number(new RegExp(`^${name}([\\d.]+)`, "m").exec(info)![1]);
    const { user, system } = process.cpuUsage();
    return {
      requests,
      scripts: field("cmdstat_evalsha:calls="),
      nodeMs: (user + system) / 1000,
      redisMs: (field("used_cpu_user:") + field("used_cpu_sys:")) * 1000,
      redisBytes: field("used_memory:"),
    };
  }
  const [before, after] = [await totalsAfter(RUNS), await totalsAfter(RUNS)];
  const each = Object.fromEntries(Object.keys(after).map((name) => [name, (after[name]! - before[name]!) / RUNS]));
  if (process.env.RUNS) process.stdout.write(`${JSON.stringify(each)}\n`);
  // The margins are for heartbeats, and for the trace of a run that is in hand when the timer comes round.
  expect(each.scripts).toBeLessThan(9);
  expect(each.requests).toBeGreaterThan(0.8);
  expect(each.requests).toBeLessThan(2);
});
