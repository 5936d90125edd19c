// Shared by the command line's own tests.
import { type ChildProcess, execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export { folderWith, writeFiles } from "../../core/test-support/folder.js";

export const BIN = fileURLToPath(new URL("../bin/agent-skills.js", import.meta.url));

export type Finished = { code: number; stdout: string; stderr: string };

/** Runs the built command in a process of its own. */
export function agentSkills(cwd: string, args: string[], env = {}): Promise<Finished> & { child: ChildProcess } {
  let child!: ChildProcess;
  const finished = new Promise<Finished>((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity };
    child = execFile(process.execPath, [BIN, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode!, stdout, stderr }),
    );
  });
  return Object.assign(finished, { child });
}
