import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Entrant } from "./entrants.js";
import type { Mock } from "./mock/start.js";
import type { Stage } from "./stage.js";
import type { Work } from "./worker/jobs.js";
import type { Job } from "./worker/main.js";

export type Figures = Record<string, number>;

export interface Rig {
  stage: Stage;
  mock: Mock;
  /** The length of a warm-up, and of a measurement. */
  ms: number;
}

/** Runs one job in a fresh process. `wallMs` is from before its start to its last answer. */
export async function measureWork(rig: Rig, entrant: Entrant, work: Work, latencyMs = 0): Promise<Figures> {
  const { stage, mock } = rig;
  const driver = pathToFileURL(stage.driverOf(entrant)).href;
  const job: Job = { driver, mode: entrant.mode ?? "default", port: mock.port, work };
  await mock.reset(latencyMs);
  const began = performance.now();
  const child = spawn(stage.node, [stage.worker, JSON.stringify(job)], {
    cwd: stage.folderOf(entrant),
    env: stage.env,
    stdio: ["ignore", "ignore", "inherit", "pipe"],
  });
  let figures: Figures | undefined;
  child.stdio[3]!.once("data", (line) => (figures = { wallMs: performance.now() - began, ...JSON.parse(line) }));
  await once(child, "close");
  if (!figures) throw new Error(`${entrant.label} failed at ${work.kind}.`);
  const { calls, sentBytes, writtenBytes } = await mock.reset();
  const tasks = figures.tasks!;
  return { ...figures, calls: calls / tasks, sentKb: sentBytes / tasks / 1000, writtenKb: writtenBytes / tasks / 1000 };
}

export function measureInstall({ stage }: Rig, entrant: Entrant): Figures {
  const modules = join(stage.folderOf(entrant), "node_modules");
  const files = readdirSync(modules, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
  const { packages } = JSON.parse(readFileSync(join(modules, ".package-lock.json"), "utf8"));
  return { mb: bytes / 1e6, packages: Object.keys(packages).length };
}
