import { posix, relative, sep } from "node:path";

/** A file's path from a folder, with forward slashes as git writes it. */
export function pathFrom(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, "/") || ".";
}

/** Finds the innermost of some folders that holds a file. All paths are relative to the root. */
export function createOwnerLookup<Owner extends { path: string }>(
  owners: Iterable<Owner>,
): (file: string) => Owner | undefined {
  const byPath = new Map([...owners].map((owner) => [owner.path, owner]));
  return (file) => {
    let path = file;
    while (!byPath.has(path) && path !== posix.dirname(path)) path = posix.dirname(path);
    return byPath.get(path);
  };
}
