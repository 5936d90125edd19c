// What every store of artifacts or cached results must do.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import type { Store } from "../src/stores/store.js";

/** `open` gives an empty store. */
export function storeContract(open: (options?: { maxBytes: number }) => Store | Promise<Store>): void {
  test("keeps, replaces and deletes, under any key", async () => {
    const store = await open();
    expect(await store.get("../a")).toBeUndefined();
    await Promise.all([store.set("../a", "one"), store.set("../a", "one")]);
    await store.set("../a", "绿茶");
    expect(await store.get("../a")).toBe("绿茶");
    await store.delete("../a");
    await store.delete("../a");
    expect(await store.get("../a")).toBeUndefined();
  });

  test("keeps like keys apart, and gives back the very text", async () => {
    const store = await open();
    const keys = ["a", "a/b", "a%2Fb", "a:b", "a b", "a+b", "..", "*", "茶?#"];
    const texts = keys.map((key, at) => ["", "\ufeff\0\r\n", "🍵".repeat(50_000)][at] ?? key);
    await Promise.all(keys.map((key, at) => store.set(key, texts[at]!)));
    expect(await Promise.all(keys.map((key) => store.get(key)))).toEqual(texts);
  });

  test("deletes the keys with a prefix, and no other", async () => {
    const store = await open();
    const keys = ["a/1", "a/2", "a", "ab", "b/a/1"];
    for (const key of keys) await store.set(key, key);
    for (const prefix of ["a/", "*", "?", "none"]) await store.deleteAll!(prefix);
    expect(await Promise.all(keys.map((key) => store.get(key)))).toEqual([undefined, undefined, ...keys.slice(2)]);
  });

  test("gives one whole value while others write", async () => {
    const store = await open();
    const texts = [..."abcd"].map((letter) => letter.repeat(100_000));
    await store.set("k", texts[0]!);
    const read = await Promise.all(texts.map(async (text) => (await store.set("k", text), store.get("k"))));
    expect(read.filter((text) => !texts.includes(text!))).toHaveLength(0);
  });

  test("forgets the least recently used when it is full, and nothing for a value that could never fit", async () => {
    const store = await open({ maxBytes: 25_000 });
    const text = "x".repeat(10_000);
    for (const step of [
      () => store.set("a", text),
      () => store.set("b", text),
      () => store.get("a"),
      () => store.set("c", text),
      () => store.set("d", text.repeat(3)),
    ]) {
      await step();
      // File times are only so fine.
      await sleep(15);
    }
    expect(await Promise.all([..."abcd"].map((key) => store.get(key)))).toEqual([text, undefined, text, undefined]);
  });
}
