import { describe } from "vitest";
import { approvalContract } from "../../core/test-support/approval-contract.js";
import { storeContract } from "../../core/test-support/store-contract.js";
import { traceContract } from "../../core/test-support/trace-contract.js";
import { queueContract } from "../../queue/test-support/contract.js";
import { deployment } from "../test-support/index.js";

describe("the queue", () => {
  queueContract(() => deployment().connect().queue);
});

describe("paused runs", () => {
  approvalContract(() => deployment().connect().stores.approvals);
});

describe("the cache", () => {
  storeContract((bound) => deployment().connect({ cacheBytes: bound?.maxBytes }).stores.cache);
});

describe("artifacts on S3", () => {
  storeContract((bound) => deployment().connect({ artifactBytes: bound?.maxBytes }).stores.artifacts);
});

describe("traces on S3", () => {
  traceContract(() => {
    const { connect } = deployment();
    return { store: connect().stores.traces!, reopen: () => connect().stores.traces! };
  });
});
