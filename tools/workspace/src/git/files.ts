// Paths here are relative to the given folder, which need not be the top of its repository.
import { join } from "node:path";
import { git, gitBytes, gitList } from "./git.js";

/** Files as they were at a commit or tag, with undefined for one that was not there. One process reads them all. */
export async function filesAt(
  folder: string,
  revision: string,
  paths: readonly string[],
): Promise<(Buffer | undefined)[]> {
  const input = paths.map((path) => `${revision}:./${path}\n`).join("");
  const output = await gitBytes(folder, ["cat-file", "--batch"], input);
  let offset = 0;
  return paths.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^\w+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    return type === "blob" ? output.subarray(start, offset - 1) : undefined;
  });
}

export async function fileAt(folder: string, revision: string, path: string): Promise<Buffer | undefined> {
  return (await filesAt(folder, revision, [path]))[0];
}

/** A file at a commit or tag as text, without a byte-order mark. */
export async function textAt(folder: string, revision: string, path: string): Promise<string | undefined> {
  const bytes = await fileAt(folder, revision, path);
  return bytes && new TextDecoder().decode(bytes);
}

/** The id of each path at its revision, or undefined where there is none. One process answers for all. */
export async function objectIds(
  folder: string,
  wanted: readonly { revision: string; path: string }[],
): Promise<(string | undefined)[]> {
  const input = wanted.map(({ revision, path }) => `${revision}:./${path}\n`).join("");
  const lines = (await git(folder, ["cat-file", "--batch-check=%(objectname)"], input)).split("\n");
  return wanted.map((_, at) => /^[0-9a-f]+$/.exec(lines[at] ?? "")?.[0]);
}

/** Every file under `path` that differs from a commit: committed, staged, unstaged or new. A rename gives both names. */
export async function changedFiles(folder: string, commit: string, path = "."): Promise<string[]> {
  const diff = ["diff", "--name-only", "-z", "--no-renames", "--relative"];
  const lists = await Promise.all([
    gitList(folder, [...diff, "--end-of-options", commit, "--", path]),
    // An edit that was staged and then undone in the file would still be committed.
    gitList(folder, [...diff, "--cached", "--end-of-options", commit, "--", path]),
    gitList(folder, ["ls-files", "-z", "--others", "--exclude-standard", "--", path]),
  ]);
  return [...new Set(lists.flat())].filter((file) => !/(^|\/)node_modules(\/|$)/.test(file)).sort();
}

/** The files that differ within each pair of trees, given by their ids. One process compares them all. */
export async function treeChanges(folder: string, pairs: readonly (readonly [string, string])[]): Promise<string[][]> {
  if (pairs.length === 0) return [];
  const input = pairs.map((pair) => `${pair.join(" ")}\n`).join("");
  // Below the top, git would show only the paths that begin with the working folder's.
  const top = join(folder, (await git(folder, ["rev-parse", "--show-cdup"])).trim());
  const output = await git(top, ["diff-tree", "--stdin", "-r", "-z", "--name-only", "--no-renames"], input);
  // Each answer starts with its question.
  const answers = output.split(/(?<![^\0\n])[0-9a-f]{40,} [0-9a-f]{40,}\n/).slice(1);
  return answers.map((answer) => answer.split("\0").filter(Boolean));
}

/** Whether git sees any file in a folder. In one that an outer repository ignores, nothing would ever seem to change. */
export async function seesFiles(folder: string): Promise<boolean> {
  const lists = async (...kind: string[]): Promise<boolean> =>
    (await git(folder, ["ls-files", ...kind]).catch(() => "")) !== "";
  // Only the second has to walk the folder.
  return (await lists("--cached")) || lists("--others", "--exclude-standard");
}
