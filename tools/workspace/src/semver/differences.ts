import { posix } from "node:path";
import { changedFiles, objectIds, treeChanges } from "../git/files.js";
import { createOwnerLookup } from "../files/paths.js";

/**
 * The files in which each folder differs from a revision of its own, relative to that folder.
 * What is committed is compared by tree, which takes a few processes however many folders and revisions there are.
 */
export async function differencesOf<Folder extends { path: string; revision: string }>(
  root: string,
  folders: readonly Folder[],
): Promise<Map<Folder, string[]>> {
  if (folders.length === 0) return new Map();
  const [then, now, uncommitted] = await Promise.all([
    objectIds(root, folders),
    objectIds(
      root,
      folders.map(({ path }) => ({ revision: "HEAD", path })),
    ),
    changedFiles(root, "HEAD"),
  ]);
  const dirty = new Set(uncommitted.map(createOwnerLookup(folders)));
  const clean = [...folders.keys()].filter((at) => then[at] && now[at] && !dirty.has(folders[at]));
  const moved = clean.filter((at) => then[at] !== now[at]);
  const lists = await treeChanges(
    root,
    moved.map((at) => [then[at]!, now[at]!]),
  );
  const differences = new Map(clean.map((at): [Folder, string[]] => [folders[at]!, []]));
  for (const [index, at] of moved.entries()) differences.set(folders[at]!, lists[index]!);
  for (const folder of folders.filter((each) => !differences.has(each))) {
    const files = await changedFiles(root, folder.revision, folder.path);
    differences.set(
      folder,
      files.map((file) => posix.relative(folder.path, file)),
    );
  }
  return differences;
}
