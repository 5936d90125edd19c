import { SkillError } from "@skills/core";
import { execa } from "execa";

export const TOKEN_VARIABLE = "AGENT_SKILLS_REGISTRY_TOKEN";

interface ProgramOptions {
  cwd: string;
  /** The project whose installed programs come before those on the PATH. Default: `cwd`. */
  project?: string;
  env?: Record<string, string | undefined>;
}

export interface Exit {
  ok: boolean;
  stdout: string;
  /** The end of all that it printed. */
  report: string;
}

const REPORT_LINES = 60;

/**
 * Builds and tests are the skills' own code, so they get no token. Nor do they get the NODE_PATH of pnpm's
 * launchers, through which a scratch folder could reach the repository's packages.
 */
export const CHILD_ENV = { [TOKEN_VARIABLE]: undefined, NODE_PATH: undefined, NO_COLOR: "1" } as const;

export function reportOf(output: string): string {
  return output.trim().split("\n").slice(-REPORT_LINES).join("\n");
}

/** Runs a program with no shell. */
export async function tryProgram(program: string, args: readonly string[], options: ProgramOptions): Promise<Exit> {
  const { failed, stdout, all, shortMessage } = await execa(program, args, {
    cwd: options.cwd,
    preferLocal: true,
    localDir: options.project ?? options.cwd,
    env: { ...CHILD_ENV, ...options.env },
    stdin: "ignore",
    all: true,
    reject: false,
  });
  return { ok: !failed, stdout: stdout ?? "", report: reportOf(all || shortMessage || "") };
}

/** Throws `failure`, followed by what the program printed. */
export function succeeded(exit: Exit, code: string, failure: string): string {
  if (!exit.ok) throw new SkillError(code, `${failure}\n${exit.report}`);
  return exit.stdout;
}
