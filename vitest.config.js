import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,skills,tools}/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    pool: "threads",
    testTimeout: 30_000,
    hookTimeout: 60_000,
    unstubEnvs: true,
    setupFiles: ["tools/repo/test-setup.js"],
    // Workspace packages run as built, the way that users load them.
    server: { deps: { external: [/\/dist\//] } },
  },
});
