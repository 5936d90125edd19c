import { type ChildProcess, spawnSync } from "node:child_process";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const running = new Set<ChildProcess>();

/** A server often sits behind a launcher such as npx, so each gets a process group, and the whole group is signalled. */
export const OWN_GROUP = process.platform !== "win32";

export function signalTree({ pid }: ChildProcess, signal: "SIGTERM" | "SIGKILL"): void {
  try {
    if (OWN_GROUP) process.kill(-pid!, signal);
    else spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
  } catch {
    // It has ended already.
  }
}

/** Ends the child if this process ends first, without `close`. Returns the function that lets it go. */
export function endWithProcess(child: ChildProcess): () => void {
  running.add(child);
  listen();
  return () => void (running.delete(child), listen());
}

function listen(): void {
  process.off("exit", killAll);
  for (const signal of SIGNALS) process.off(signal, onSignal);
  if (running.size === 0) return;
  process.on("exit", killAll);
  for (const signal of SIGNALS) process.prependOnceListener(signal, onSignal);
}

/** There is no time left to wait for a gentler end. */
function killAll(): void {
  for (const child of running) signalTree(child, "SIGKILL");
}

/** A signal that the host handles is the host's business. Any other must still end the process. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 0) return void setImmediate(listen);
  killAll();
  process.kill(process.pid, signal);
}
