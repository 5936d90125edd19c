import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createTraceFiles, newTraceId } from "../../../packages/core/dist/index.js";
import { ROOT } from "../prepare.js";
import type { Folder } from "./folder.js";

export const COMMAND = [process.execPath, join(ROOT, "packages/cli/bin/agent-skills.js")] as const;

export type Project = Pick<Folder, "path" | "write">;

export interface Running {
  link: string;
  pid: number;
  /** The address of a view. */
  at(route: string): string;
  /** Gives the exit code. */
  stop(): Promise<number | null>;
}

/** The real command, in a project's folder. */
export async function startStudio({ path }: Project, env: object = {}, port = "0"): Promise<Running> {
  const child = spawn(COMMAND[0], [COMMAND[1], "studio", "--port", port], {
    cwd: path,
    env: { ...process.env, ...env },
  });
  const closed = once(child, "close");
  let printed = "";
  const link = await new Promise<string>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      const found = /Open (\S+)\n/.exec((printed += text))?.[1];
      if (found) resolve(found);
    });
    void closed.then(() => reject(new Error(printed)));
  });
  return {
    link,
    pid: child.pid!,
    at: (route) => `${link.split("#")[0]}#/${route}`,
    stop: async () => (child.kill(), (await closed)[0]),
  };
}

export function writeSkill(
  project: Project,
  manifest: { name: string } & Record<string, unknown>,
  code?: string,
): void {
  project.write(`skills/${manifest.name}/SKILL.yaml`, JSON.stringify({ safety_tags: [], ...manifest }));
  if (code) project.write(`skills/${manifest.name}/execute.js`, `export default ${code};`);
}

export interface PastRun {
  skill: string;
  version: string;
  at: number;
  ms: number;
  tokens?: number;
  failed?: boolean;
}

/** Puts runs of earlier days and versions in the project's trace store. */
export async function recordPast({ path }: Project, runs: Iterable<PastRun>): Promise<void> {
  const traces = createTraceFiles(join(path, ".agent-skills/traces"));
  let count = 0;
  for (const { skill, version, at, ms, tokens = 0, failed } of runs) {
    const traceId = newTraceId(at);
    const error = failed ? { code: "upstream_error", skill, summary: "It is down.", retryable: true } : undefined;
    const end = { traceId, at: at + ms, ms, error };
    traces.record({ type: "run.start", traceId, at, name: skill, taskId: traceId });
    traces.record({ type: "step.start", traceId, at, step: 1, id: skill, skill, version });
    traces.record({ type: "step.end", ...end, step: 1, tokens });
    traces.record({ type: "run.end", ...end, usage: { steps: 1, tokens, models: {} }, degraded: [] });
    if (++count % 1000 === 0) await traces.flush();
  }
  await traces.flush();
}
