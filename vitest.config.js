import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { forgetOwnServices } from "./tools/repo/own-services.js";

forgetOwnServices();
// These tests reach only loopback. A proxy would get their requests, and extra certificates double Node's start.
for (const name of Object.keys(process.env)) {
  if (/^((HTTPS?|NO|ALL)_PROXY|NODE_EXTRA_CA_CERTS)$/i.test(name)) delete process.env[name];
}

export default defineConfig({
  test: {
    include: ["{packages,skills,tools}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    // A thread cannot change its folder, and each program that it starts first copies the memory map of all of vitest.
    pool: "forks",
    // More than the cores, so that one file runs while another waits for a timer.
    maxWorkers: availableParallelism() + 2,
    // A worker ends before optimised code, or V8's helper threads, would repay their cost.
    execArgv: ["--no-opt", "--single-threaded"],
    // These only end what hangs, so they leave room for a very busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 10 } },
    unstubEnvs: true,
    alias: { "fast-check": fileURLToPath(new URL("tools/repo/seeded-fast-check.js", import.meta.url)) },
    experimental: { fsModuleCache: true },
    // Workspace packages run as built, the way that users load them.
    server: { deps: { external: [/\/dist\//] } },
  },
});
