import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export interface Ran {
  code: number | null;
  signal: string | null;
  stdout: string;
  /** Standard output and standard error. */
  output: string;
}

/** A temporary folder, where programs run as on a machine with no git identity. */
export interface Folder {
  path: string;
  attempt(command: string[], env?: Record<string, string>): Promise<Ran>;
  /** Returns standard output, and throws if the program fails. */
  run(...command: string[]): Promise<string>;
  commit(): Promise<void>;
  read(file: string): string;
  write(file: string, text: string | Buffer): void;
  /** Throws if the file does not hold `old`. */
  replace(file: string, old: string, text: string): void;
}

/** Call it while tests are being collected. The folder is removed after them. */
export function temporaryFolder(baseEnv: Record<string, string> = {}): Folder {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "skills-e2e-")));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  const folder: Folder = {
    path,
    async attempt([program, ...args], env) {
      const noIdentity = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
      // In a process group of its own, so that a test can kill it with all that it started.
      const child = spawn(program!, args, {
        cwd: path,
        detached: true,
        env: { ...process.env, ...noIdentity, ...baseEnv, ...env },
      });
      const printed = { stdout: "", output: "" };
      child.stdin.end();
      child.stdout.setEncoding("utf8").on("data", (text) => ((printed.stdout += text), (printed.output += text)));
      child.stderr.setEncoding("utf8").on("data", (text) => (printed.output += text));
      const [code, signal] = await once(child, "close");
      return { code, signal, ...printed };
    },
    async run(...command) {
      const { code, stdout, output } = await folder.attempt(command);
      if (code !== 0) throw new Error(`${command.join(" ")} failed:\n${output}`);
      return stdout.trim();
    },
    async commit() {
      await folder.run("git", "add", "--all");
      await folder.run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--message=Edit");
    },
    read: (file) => readFileSync(join(path, file), "utf8"),
    write(file, text) {
      mkdirSync(dirname(join(path, file)), { recursive: true });
      writeFileSync(join(path, file), text);
    },
    replace(file, old, text) {
      if (!folder.read(file).includes(old)) throw new Error(`${file} does not hold ${old}`);
      folder.write(
        file,
        folder.read(file).replace(old, () => text),
      );
    },
  };
  return folder;
}
