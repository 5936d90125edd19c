import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { folderWith } from "../../test-support/index.js";
import { createFileStore, createMemoryStore } from "../index.js";

describe.each([
  ["memory", (options) => createMemoryStore(options)],
  ["file", (options) => createFileStore(join(folderWith({}), "store"), options)],
])("the %s store", (_, create) => {
  it("keeps, replaces and deletes, under any key", async () => {
    const store = create();
    expect(await store.get("../a")).toBeUndefined();
    await Promise.all([store.set("../a", "one"), store.set("../a", "one")]);
    await store.set("../a", "绿茶");
    expect(await store.get("../a")).toBe("绿茶");
    await store.delete("../a");
    await store.delete("../a");
    expect(await store.get("../a")).toBeUndefined();
  });

  it("forgets the least recently used when it is full, and nothing for a value that could never fit", async () => {
    const store = create({ maxBytes: 25_000 });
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
    expect(await Promise.all([..."abcd"].map(store.get))).toEqual([text, undefined, text, undefined]);
  });
});

it.skipIf(process.platform === "win32")("keeps files private", async () => {
  const folder = join(folderWith({}), "store");
  await createFileStore(folder).set("a", "1");
  expect([statSync(folder).mode & 0o777, statSync(join(folder, "a.json")).mode & 0o777]).toEqual([0o700, 0o600]);
});
