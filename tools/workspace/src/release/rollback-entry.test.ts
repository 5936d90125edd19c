import { expect, it } from "vitest";
import { rollbackTo, withRollbackEntry } from "./rollback-entry.js";

const MINOR = { withdrawn: ["1.1.0", "1.2.0"], restored: "1.0.0", version: "1.2.1" };
const MAJOR = { withdrawn: ["2.0.0"], restored: "1.2.1", version: "1.2.1" };

it("writes an entry above the others, and reads back only the last", () => {
  const once = withRollbackEntry("# @a/b\n\n## 1.2.0\n\nBad.\n", "@a/b", MINOR, ["A note."]);
  expect(once).toBe(
    "# @a/b\n\n## 1.2.1\n\n### Rollback\n\n- Withdrew 1.1.0, 1.2.0 and restored 1.0.0.\n- A note.\n\n## 1.2.0\n\nBad.\n",
  );
  expect(rollbackTo(once, "1.2.1")).toEqual(MINOR);
  expect(rollbackTo(withRollbackEntry(once, "@a/b", MAJOR, []), "1.2.1")).toEqual(MAJOR);
});

it("starts a changelog, and finds no rollback once another version is out", () => {
  const text = withRollbackEntry("", "@a/b", MINOR, []);
  expect(text).toMatch(/^# @a\/b\n\n## 1\.2\.1\n/);
  expect(rollbackTo(text, "1.3.0")).toBeUndefined();
});
