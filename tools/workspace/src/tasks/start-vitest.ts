import { createRequire } from "node:module";
import { join } from "node:path";
import { installedFolder, readPackageJson } from "@skills/core/tooling";
import semver from "semver";
import { type OnOutput, runTool } from "./run-tool.js";
import type { SuitesRequest, TestFile } from "./vitest-process.js";

export const VITEST_RANGE = ">=4.1.0";

/** Gives a waiting vitest its one request. `files` is absent if the process died. */
export type Vitest = (request: SuitesRequest) => Promise<{ passed: boolean; files?: TestFile[] }>;

/**
 * Starts the repo's own vitest, if it has one, so that it loads while the caller plans and builds.
 * It reads none of the repo's files until it is asked, and ends with the caller's process if it never is.
 */
export function startVitest(root: string, onOutput?: OnOutput, env?: NodeJS.ProcessEnv): Vitest | undefined {
  const installed = installedFolder("vitest", root);
  if (!installed || !semver.satisfies(readPackageJson(installed).version ?? "", VITEST_RANGE)) return undefined;
  const args = [
    createRequire(import.meta.url).resolve("@skills/workspace/internal/vitest-process"),
    createRequire(join(root, "package.json")).resolve("vitest/node"),
  ];
  let send: (request: SuitesRequest) => void;
  const request = new Promise<SuitesRequest>((resolve) => (send = resolve));
  const running = runTool(process.execPath, args, { root, request, onOutput, env });
  // A failure to start is for whoever asks.
  running.catch(() => {});
  return async (message) => {
    send(message);
    const { passed, reply } = await running;
    return { passed, files: reply as TestFile[] | undefined };
  };
}
