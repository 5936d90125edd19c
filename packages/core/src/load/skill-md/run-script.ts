import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { messageOf, SkillError } from "../../errors.js";
import type { Execute } from "../../skill.js";
import type { Instructions } from "./instructions.js";
import { interpreterOf } from "./interpreter.js";
import { locate, OWN_FOLDER } from "./locate.js";
import { treeKiller } from "./tree-killer.js";

/** Bytes kept of each of a script's two outputs. */
const MOST_OUTPUT = 1_000_000;
/** What a program needs to start. Proxy settings are not here, as they may hold a password. */
const HARMLESS =
  /^(PATH|HOME|USER|LANG|LC_(ALL|CTYPE)|TZ|TMPDIR|TE?MP|VIRTUAL_ENV|SYSTEMROOT|COMSPEC|PATHEXT|USERPROFILE|(LOCAL)?APPDATA)$/i;

/** Runs one script with no shell, in the host's working folder, where the user's files are. */
export function scriptRunner(instructions: Instructions): Execute<{ script: string; args?: string[]; stdin?: string }> {
  const folder = dirname(instructions.file);
  return async (context, { script, args = [], stdin }) => {
    let child: ChildProcess;
    try {
      const { real } = locate(instructions, "script", script);
      const [program, ...first] = interpreterOf(real) ?? [real];
      child = spawn(program!, [...first, real, ...args.map((arg) => arg.replace(OWN_FOLDER, () => folder))], {
        env: environmentOf(folder, context.config.env),
        // A process group of its own, so that its children can be ended with it.
        detached: process.platform !== "win32",
        windowsHide: true,
      });
      const stop = treeKiller(child);
      context.defer(() => {
        stop();
        for (const stream of child.stdio) stream?.destroy();
      });
      // What it leaves in the background would hold its output open.
      child.once("exit", stop);
      await once(child, "spawn");
    } catch (error) {
      throw context.beforeEffect(error instanceof SkillError ? error : notStarted(script, error));
    }

    // A script need not read its input.
    child.stdin!.on("error", () => {}).end(stdin);
    const [stdout, stderr, [code, signal]] = await Promise.all([
      collect(child.stdout!),
      collect(child.stderr!),
      once(child, "close"),
    ]);
    // A result, and not an error: a checker that exits with 1 prints what to mend, and is then run again.
    if (code !== 0) context.degrade("script_failed", `${script} ended with ${signal ?? `exit code ${code}`}.`);
    if (stdout.cut || stderr.cut) context.degrade("output_cut", `${script} printed over ${MOST_OUTPUT / 1e6} MB.`);
    return { exit_code: code ?? -1, stdout: stdout.text, stderr: stderr.text };
  };
}

function environmentOf(folder: string, passed: unknown = []): NodeJS.ProcessEnv {
  if (!Array.isArray(passed) || passed.some((name) => typeof name !== "string"))
    throw new SkillError("invalid_options", "env in the script's config must be a list of variables' names.");
  const kept = Object.entries(process.env).filter(([name]) => HARMLESS.test(name) || passed.includes(name));
  return { ...Object.fromEntries(kept), SKILL_DIR: folder, PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" };
}

function notStarted(script: string, cause: unknown): SkillError {
  const { code, path } = Object(cause);
  const reason = code === "ENOENT" ? `it needs ${path}, which is not on the PATH. Install it.` : messageOf(cause);
  return new SkillError("script_not_started", `${script} did not start: ${reason}`, { cause });
}

/** Reads to the end even past the limit, or the script would block on a full pipe. */
async function collect(stream: Readable): Promise<{ text: string; cut: boolean }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (size < MOST_OUTPUT) chunks.push(chunk);
    size += chunk.length;
  }
  return { text: Buffer.concat(chunks).toString("utf8", 0, MOST_OUTPUT), cut: size > MOST_OUTPUT };
}
