import { type ChildProcess, spawn, spawnSync } from "node:child_process";

/** Gives the function that kills a child and its children. On POSIX the child must lead a process group. */
export function treeKiller(child: ChildProcess): () => void {
  const { pid } = child;
  if (pid === undefined) return () => {};
  if (process.platform === "win32")
    return () => void (child.exitCode === null && spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]));

  // Its input ends when the host does, even by kill -9. A signal handler here would upset the host's own shutdown.
  const watchdog = spawn("/bin/sh", ["-c", `read line; kill -s KILL -- -${pid}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: {},
  }).on("error", () => {});
  let done = false;
  return () => {
    // Later, the id may be another program's.
    if (done) return;
    done = true;
    watchdog.kill("SIGKILL");
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // They have all ended.
    }
  };
}
