// What every store of paused runs must do.
import { expect, test } from "vitest";
import type { ApprovalStore } from "../src/stores/approval-store.js";

const HOUR = 3_600_000;

/** `open` gives an empty store. */
export function approvalContract(open: () => ApprovalStore | Promise<ApprovalStore>): void {
  test("keeps a run until it is taken, and reading does not use it up", async () => {
    const store = await open();
    expect([await store.get("../a"), await store.take("../a")]).toEqual([undefined, false]);
    await store.put("../a", "绿茶", HOUR + 0.5);
    expect([await store.get("../a"), await store.get("../a")]).toEqual(["绿茶", "绿茶"]);
    expect([await store.take("../a"), await store.get("../a")]).toEqual([true, undefined]);
    expect(await store.take("../a")).toBe(false);
  });

  test("lets exactly one of many take a run", async () => {
    const store = await open();
    await store.put("a", "run", HOUR);
    const taken = await Promise.all(
      Array.from({ length: 20 }, (_, at) => store.take("a", at % 2 ? `c${at}` : undefined)),
    );
    expect(taken.filter(Boolean)).toHaveLength(1);
  });

  test("lets only the claimant who took a run take it again", async () => {
    const store = await open();
    await store.put("a", "run", HOUR);
    expect([await store.take("a", "ann"), await store.get("a")]).toEqual([true, undefined]);
    expect([await store.take("a", "bo"), await store.take("a"), await store.take("b", "ann")]).toEqual([
      false,
      false,
      false,
    ]);
    expect(await store.take("a", "ann")).toBe(true);
  });

  test("deletes the runs whose keys have a prefix, and no other", async () => {
    const store = await open();
    for (const key of ["ann-1", "anna-1"]) await store.put(key, "run", HOUR);
    for (const prefix of ["ann-", "*"]) await store.deleteAll!(prefix);
    expect([await store.take("ann-1"), await store.take("anna-1")]).toEqual([false, true]);
  });

  test("forgets no run to make room for another", async () => {
    const store = await open();
    const keys = Array.from({ length: 20 }, (_, at) => `run ${at}`);
    for (const key of keys) await store.put(key, key.padEnd(200_000), HOUR);
    expect(await Promise.all(keys.map(async (key) => (await store.get(key))?.trim()))).toEqual(keys);
  });
}
