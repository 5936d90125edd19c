import { execFile } from "node:child_process";
import { SkillError } from "@skills/core";

/**
 * Runs git in a folder, with no shell, and returns its output. It throws `git_failed` with git's own words.
 * Text from a user belongs after `--` or `--end-of-options`. Paths are literal, never patterns.
 */
export async function git(folder: string, args: readonly string[], input = ""): Promise<string> {
  return (await gitBytes(folder, args, input)).toString("utf8");
}

export function gitBytes(folder: string, args: readonly string[], input = ""): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { cwd: folder, encoding: "buffer", maxBuffer: Infinity } as const;
    const child = execFile("git", ["--literal-pathspecs", ...args], options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const reason = error.code === "ENOENT" ? "git is not installed." : `${stderr}`.trim() || `${stdout}`.trim();
      reject(new SkillError("git_failed", `git ${args[0]} failed in ${folder}: ${reason}`, { cause: error }));
    });
    // git may exit before it has read its input, and then its exit code tells why.
    child.stdin!.on("error", () => {}).end(input);
  });
}

/** The entries that a command prints with `-z`, where no name is quoted. */
export async function gitList(folder: string, args: readonly string[]): Promise<string[]> {
  return (await git(folder, args)).split("\0").filter(Boolean);
}

/** The commit that a name stands for, or undefined if this clone has none. */
export async function resolveCommit(folder: string, ref: string): Promise<string | undefined> {
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`];
  return (await git(folder, args).catch(() => undefined))?.trim();
}

/** How much history the folder has. */
export async function historyOf(folder: string): Promise<"full" | "shallow" | "none"> {
  try {
    return (await git(folder, ["rev-parse", "--is-shallow-repository"])).trim() === "true" ? "shallow" : "full";
  } catch {
    return "none";
  }
}
