import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { approvalContract } from "../../test-support/approval-contract.js";
import { folderWith } from "../../test-support/index.js";
import { storeContract } from "../../test-support/store-contract.js";
import { createFileApprovals, createFileStore, createMemoryApprovals, createMemoryStore } from "../index.js";
import { createHome } from "../internal.js";

describe("the memory store", () => {
  storeContract(createMemoryStore);
});

describe("the file store", () => {
  storeContract((options) => createFileStore(join(folderWith({}), "store"), options));
});

describe("approvals in memory", () => {
  approvalContract(createMemoryApprovals);
});

describe("approvals in files", () => {
  approvalContract(() => createFileApprovals(join(folderWith({}), "approvals")));
});

it("leaves no draft behind when a write fails", async () => {
  const folder = folderWith({});
  for (const name of ["a.json", "a.run"]) mkdirSync(join(folder, name));
  await expect(createFileStore(folder).set("a", "1")).rejects.toThrow(/rename/);
  await expect(createFileApprovals(folder).put("a", "1", 1000)).rejects.toThrow(/rename/);
  expect(readdirSync(folder)).toEqual(["a.json", "a.run"]);
});

it("finishes a home whose .gitignore a full disk left empty", () => {
  const home = folderWith({ ".gitignore": "" });
  createHome(home);
  expect(readFileSync(join(home, ".gitignore"), "utf8")).toBe("*\n");
});

it.skipIf(process.platform === "win32")("keeps files private", async () => {
  const folder = join(folderWith({}), "store");
  await createFileStore(folder).set("a", "1");
  expect([statSync(folder).mode & 0o777, statSync(join(folder, "a.json")).mode & 0o777]).toEqual([0o700, 0o600]);
});
