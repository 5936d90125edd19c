import { defineConfig } from "vitest/config";
import everyday from "../../vitest.config.js";

export default defineConfig({
  test: {
    ...everyday.test,
    include: ["packages/**/*.cluster.ts"],
    globalSetup: "packages/cluster/test-support/setup.ts",
    maxWorkers: 3,
  },
});
