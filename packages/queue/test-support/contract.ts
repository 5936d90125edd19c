// What every implementation of the queue must do.
import { SkillError } from "@skills/core";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Handler, Job, QueueHost, WorkOptions } from "../src/types.js";

export const until = <T>(check: () => T | Promise<T>): Promise<T> =>
  vi.waitFor(check, { timeout: 25_000, interval: 20 });

/** `open` gives an empty queue. */
export function queueContract(open: () => QueueHost | Promise<QueueHost>): void {
  async function setUp() {
    const host = await open();
    const mine = host.forCaller("ann");
    function start(handler: Handler, options: WorkOptions = {}): () => Promise<void> {
      const stop = new AbortController();
      const working = host.work({ tea: handler }, { retryDelay: 0, ...options, signal: stop.signal });
      const end = (): Promise<void> => (stop.abort(), working);
      onTestFinished(end);
      return end;
    }
    const only = async (): Promise<Job | undefined> => (await mine.list("tea")).jobs[0];
    const reaches = (fields: Partial<Job>) => until(async () => expect(await only()).toMatchObject(fields));
    return { host, mine, start, only, reaches };
  }

  test("runs a due job once, and leaves later ones and other kinds alone", async () => {
    const { host, mine } = await setUp();
    await mine.add("tea", "later", { dueAt: Date.now() + 3_600_000 });
    await mine.add("tea", { leaf: "龙井" }, { dueAt: 5 });
    await mine.add("coffee", 1);
    const tea = vi.fn();
    for (const _ of [1, 2]) await host.work({ tea }, { once: true });
    expect(tea.mock.calls).toMatchObject([
      [{ caller: "ann", data: { leaf: "龙井" }, attempts: 1, mayHaveActed: false }],
    ]);
    expect((await mine.list("tea")).jobs.map(({ state }) => state)).toEqual(["done", "waiting"]);
    expect((await mine.list("coffee")).jobs).toMatchObject([{ state: "waiting" }]);
  });

  test("runs a delayed job, and not early", async () => {
    const { mine, start, reaches } = await setUp();
    let ranAt = 0;
    start(() => (ranAt = Date.now()));
    const { dueAt } = await mine.add("tea", 1, { dueAt: Date.now() + 700 });
    await reaches({ state: "done" });
    expect(ranAt).toBeGreaterThanOrEqual(dueAt);
  });

  test("makes one job of one key, at once or after it has run", async () => {
    const { host, mine } = await setUp();
    const added = await Promise.all([1, 2, 3, 4, 5].map((data) => mine.add("tea", data, { key: "k" })));
    expect(added).toEqual(Array(5).fill(added[0]));
    await host.work({ tea() {} }, { once: true });
    await mine.add("tea", 6, { key: "k" });
    expect((await mine.list("tea")).jobs).toMatchObject([{ data: added[0]!.data, state: "done" }]);
  });

  test("keeps callers apart, even with the same key", async () => {
    const { host, mine } = await setUp();
    const { id } = await mine.add("tea", "hers", { key: "k" });
    for (const other of [undefined, "Ann", "null", "../ann"].map((caller) => host.forCaller(caller))) {
      expect((await other.list("tea")).jobs).toEqual([]);
      await expect(other.cancel("tea", id)).rejects.toMatchObject({ code: "not_found" });
      expect(await other.add("tea", "theirs", { key: "k" })).toMatchObject({ data: "theirs" });
    }
  });

  test("a job is either cancelled or run, never both", async () => {
    const { host, mine } = await setUp();
    const jobs = await Promise.all(Array.from({ length: 30 }, (_, at) => mine.add("tea", at)));
    const ran: string[] = [];
    const refused: string[] = [];
    const working = host.work({ tea: ({ id }) => ran.push(id) }, { once: true });
    for (const { id } of jobs) await mine.cancel("tea", id).catch(({ code }) => refused.push(`${code} ${id}`));
    await working;
    expect(refused.sort()).toEqual(ran.map((id) => `too_late ${id}`).sort());
    const cancelled = (await mine.list("tea")).jobs.filter(({ state }) => state === "cancelled");
    expect(cancelled).toHaveLength(30 - ran.length);
  });

  test("gives each job to one of several workers", async () => {
    const { host, mine } = await setUp();
    const jobs = await Promise.all(Array.from({ length: 40 }, (_, at) => mine.add("tea", at)));
    const [ran, onProblem] = [[] as string[], vi.fn()];
    await Promise.all([1, 2, 3].map(() => host.work({ tea: ({ id }) => ran.push(id) }, { once: true, onProblem })));
    expect(ran.sort()).toEqual(jobs.map(({ id }) => id).sort());
    expect(onProblem).not.toHaveBeenCalled();
  });

  test("retries up to the limit, and says when an attempt may have acted", async () => {
    const { mine, start, reaches } = await setUp();
    await mine.add("tea", 1);
    const flags: boolean[] = [];
    const handler: Handler = ({ attempts, mayHaveActed }) => {
      flags.push(mayHaveActed);
      throw attempts === 2
        ? new Error("cut off")
        : new SkillError("busy", "No cup.", { retryable: true, acted: false });
    };
    start(handler, { attempts: 3 });
    await reaches({ state: "failed", attempts: 3, error: "No cup.", mayHaveActed: true });
    expect(flags).toEqual([false, false, true]);
  });

  test("waits before a retry, and does not retry what cannot work", async () => {
    const { host, mine, only } = await setUp();
    const before = Date.now();
    await mine.add("tea", 1);
    await mine.add("coffee", 1);
    const handlers = {
      tea: () => Promise.reject("busy"),
      coffee: () => Promise.reject(new SkillError("no", "Never.")),
    };
    await host.work(handlers, { once: true, retryDelay: 60_000 });
    expect((await only())!.dueAt).toBeGreaterThanOrEqual(before + 60_000);
    expect((await mine.list("coffee")).jobs).toMatchObject([{ state: "failed", attempts: 1 }]);
  });

  test("holds a job back at no cost in attempts, says why once, and runs it when the hold is lifted", async () => {
    const { mine, start, reaches } = await setUp();
    await mine.add("tea", 1, { addedBy: { name: "brew", version: "1.2.0" } });
    const [tea, onJob] = [vi.fn(), vi.fn()];
    const hold = vi.fn(({ addedBy }: Job): string | undefined => `${addedBy?.name} ${addedBy?.version} is disabled.`);
    start(tea, { hold, onJob, attempts: 1 });
    await until(() => expect(hold.mock.calls.length).toBeGreaterThan(1));
    await reaches({ state: "waiting", attempts: 0, held: "brew 1.2.0 is disabled." });
    expect([tea.mock.calls.length, onJob.mock.calls.length]).toEqual([0, 1]);
    hold.mockReturnValue(undefined);
    await reaches({ state: "done", attempts: 1 });
    expect((await mine.list("tea")).jobs[0]!.held).toBeUndefined();
  });

  test("knows whether a worker runs, and finishes the job in hand before it stops", async () => {
    const { mine, start, reaches, only } = await setUp();
    expect(await mine.hasWorker("tea")).toBe(false);
    await mine.add("tea", 1);
    let finish: (() => void) | undefined;
    const stop = start(() => new Promise<void>((resolve) => (finish = resolve)));
    await reaches({ state: "running" });
    await until(() => expect(finish).toBeDefined());
    expect([await mine.hasWorker("tea"), await mine.hasWorker("coffee")]).toEqual([true, false]);
    const stopping = stop();
    finish!();
    await stopping;
    expect(await only()).toMatchObject({ state: "done" });
    expect(await mine.hasWorker("tea")).toBe(false);
  });

  test("refuses what it cannot store", async () => {
    const { mine } = await setUp();
    await expect(mine.add("tea", 1n)).rejects.toThrow("must be JSON");
    await expect(mine.add("tea", "x".repeat(1e6))).rejects.toThrow("over the limit");
    await expect(mine.add("tea", 1, { dueAt: NaN })).rejects.toThrow("dueAt is NaN");
    await expect(mine.add("../tea", 1)).rejects.toThrow("not a kind of job");
  });
}
