import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { OnOutput } from "./run-tool.js";

/** Two builds at once would empty each other's `dist`, and turbo could cache half of one. */
export async function takeTurn(
  root: string,
  onOutput?: OnOutput,
): Promise<{ waited: boolean; release(): Promise<void> }> {
  const { lock } = await import("proper-lockfile");
  mkdirSync(join(root, ".turbo"), { recursive: true });
  // A machine that slept may lose the lock in mid-build, which is no reason to fail.
  const options = { lockfilePath: join(root, ".turbo", "build.lock"), onCompromised() {} };
  for (let waited = false; ; waited = true) {
    try {
      const release = await lock(root, options);
      return { waited, release: () => release().catch(() => {}) };
    } catch (error) {
      if (Object(error).code !== "ELOCKED") throw error;
      if (!waited) onOutput?.("Waiting for another build in this repository.\n");
      await setTimeout(200);
    }
  }
}
