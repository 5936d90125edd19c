import type { Stdio } from "./options.js";

// Importing one of Node's modules loads all its lazy parts, and this file runs in two processes at every start.
const { getBuiltinModule } = process;

const RESTARTED = "AGENT_SKILLS_PRIVATE_STDIO";
const [INPUT, OUTPUT] = [3, 4];

/**
 * Gives the client's two streams, out of reach of skills and of the programs that they start. Node cannot move a
 * descriptor, so this starts the program again with standard input empty and standard output leading to standard error.
 * In the first process it never returns: call it before anything else.
 */
export async function privateStdio(): Promise<Stdio> {
  if (process.env[RESTARTED]) {
    delete process.env[RESTARTED];
    return { input: openInput(), output: openOutput() };
  }
  const { spawn } = getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: ["ignore", 2, 2, 0, 1],
    env: { ...process.env, [RESTARTED]: "1" },
    windowsHide: true,
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  return new Promise((_, reject) => {
    child.on("error", reject);
    child.on("exit", (code, signal) =>
      process.exit(code ?? 128 + getBuiltinModule("node:os").constants.signals[signal!]),
    );
  });
}

function openInput(): Stdio["input"] {
  if (!isFileLike(INPUT)) return new (getBuiltinModule("node:net").Socket)({ fd: INPUT, writable: false });
  // Read as a file, a terminal would block a thread, and with it the exit.
  const { isatty, ReadStream } = getBuiltinModule("node:tty");
  return isatty(INPUT) ? new ReadStream(INPUT) : getBuiltinModule("node:fs").createReadStream("", { fd: INPUT });
}

function openOutput(): Stdio["output"] {
  if (isFileLike(OUTPUT)) return getBuiltinModule("node:fs").createWriteStream("", { fd: OUTPUT });
  return new (getBuiltinModule("node:net").Socket)({ fd: OUTPUT, readable: false });
}

function isFileLike(descriptor: number): boolean {
  const stats = getBuiltinModule("node:fs").fstatSync(descriptor);
  return stats.isFile() || stats.isCharacterDevice();
}
