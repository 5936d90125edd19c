import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tools/repo/e2e/*.e2e.ts"],
    globalSetup: "tools/repo/e2e/setup.ts",
    // The tests of a file tell one story, so after a failure the rest would only mislead.
    bail: 1,
    maxWorkers: 3,
    testTimeout: 240_000,
    hookTimeout: 240_000,
    server: { deps: { external: [/\/dist\//] } },
  },
});
