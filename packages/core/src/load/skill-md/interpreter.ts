import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { basename, extname, join } from "node:path";

const BY_EXTENSION = new Map([
  [".py", [process.platform === "win32" ? "python" : "python3"]],
  ...[".js", ".mjs", ".cjs", ".ts", ".mts"].map((extension): [string, string[]] => [extension, [process.execPath]]),
  [".sh", ["bash"]],
  [".bash", ["bash"]],
  [".rb", ["ruby"]],
  [".pl", ["perl"]],
  [".ps1", ["pwsh", "-File"]],
]);

/** Code in scripts/ or bin/, or that the instructions name. Code elsewhere is an example, to be read. */
export function scriptsAmong(folder: string, files: readonly string[], body: string): string[] {
  return files.filter((path) => {
    const placed = /(^|\/)(scripts?|bin)\//i.test(path);
    if (!BY_EXTENSION.has(extname(path).toLowerCase())) return placed && shebangOf(join(folder, path)) !== undefined;
    return placed || (!/^(assets|examples?|references?|templates?)\//i.test(path) && body.includes(basename(path)));
  });
}

/** The program that runs a script, and its first arguments. A tarball keeps no executable bit, so none is needed. */
export function interpreterOf(file: string): string[] | undefined {
  const interpreter = shebangOf(file) ?? BY_EXTENSION.get(extname(file).toLowerCase());
  // A shell takes each carriage return as a letter, and would run other commands than the author's.
  if (/^(ba|da|z)?sh$/.test(interpreter?.[0] ?? "") && readFileSync(file).includes("\r\n"))
    throw new Error("it has Windows line endings (CRLF), which a shell misreads. Save it with LF.");
  return interpreter;
}

function shebangOf(file: string): string[] | undefined {
  const start = Buffer.alloc(256);
  const descriptor = openSync(file, "r");
  try {
    const line = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?(\S.*)/.exec(start.toString("utf8", 0, readSync(descriptor, start)));
    // By name, as the author's /usr/local/bin/python3 is somewhere else here.
    return line?.[1]!
      .trim()
      .split(/\s+/)
      .map((word, at) => (at === 0 ? basename(word) : word));
  } finally {
    closeSync(descriptor);
  }
}
