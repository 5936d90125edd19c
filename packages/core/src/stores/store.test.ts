import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { approvalContract } from "../../test-support/approval-contract.js";
import { folderWith } from "../../test-support/index.js";
import { storeContract } from "../../test-support/store-contract.js";
import { createFileApprovals, createFileStore, createMemoryApprovals, createMemoryStore } from "../index.js";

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

it.skipIf(process.platform === "win32")("keeps files private", async () => {
  const folder = join(folderWith({}), "store");
  await createFileStore(folder).set("a", "1");
  expect([statSync(folder).mode & 0o777, statSync(join(folder, "a.json")).mode & 0o777]).toEqual([0o700, 0o600]);
});
