import { spawn } from "node:child_process";
import { delimiter, join } from "node:path";
import { onExit } from "signal-exit";

/** Receives what a build or the test runner prints, as it comes. */
export type OnOutput = (text: string) => void;

interface ToolRun {
  root: string;
  /** Default: the root. */
  folder?: string;
  onOutput?: OnOutput;
  /** Changes to the environment. An undefined value removes its variable. */
  env?: NodeJS.ProcessEnv;
  /** Sent to a Node process over a channel of its own, when it is ready, and on which it may reply. */
  request?: Promise<object>;
  /** For a command made only of our own words. */
  shell?: boolean;
}

/** Runs a tool to its end, with the repo's own commands on the path. */
export function runTool(
  command: string,
  args: readonly string[],
  { root, folder = root, onOutput, env, request, shell }: ToolRun,
): Promise<{ passed: boolean; reply?: unknown }> {
  const PATH = join(root, "node_modules", ".bin") + delimiter + process.env.PATH;
  const child = spawn(command, args, {
    cwd: folder,
    env: { TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1", ...process.env, ...env, PATH },
    stdio: ["ignore", "pipe", "pipe", request ? "ipc" : "ignore"],
    shell,
  });
  // A signal to this process alone would leave the tool running. One with a channel sees that close.
  if (!request)
    child.on(
      "close",
      onExit(() => void child.kill()),
    );
  let reply: unknown;
  child.on("message", (message) => (reply = message));
  // If the process has died by then, its exit code says so.
  void request?.then((message) => child.send(message, () => {}));
  for (const stream of [child.stdout!, child.stderr!])
    stream.setEncoding("utf8").on("data", (text) => onOutput?.(text));
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (code) => resolve({ passed: code === 0, reply }));
  });
}
