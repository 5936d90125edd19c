import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { roleOf } from "../files/file-role.js";

/** The folders, such as a domain's, that hold only members which are not chosen. No test in one is to run. */
export function idleFolders(root: string, members: readonly { path: string; chosen: boolean }[]): string[] {
  const paths = new Set(members.map(({ path }) => path));
  const busy = new Set(["."]);
  for (const { path } of members.filter(({ chosen }) => chosen)) {
    for (let folder = path; !busy.has(folder); folder = posix.dirname(folder)) busy.add(folder);
  }
  return [...new Set([...paths].map((path) => posix.dirname(path)))].filter(
    (folder) =>
      !busy.has(folder) &&
      !folder.startsWith("..") &&
      // A release's scratch copy holds only the skill that it tests.
      existsSync(join(root, folder)) &&
      readdirSync(join(root, folder)).every((name) => paths.has(`${folder}/${name}`) || roleOf(name) === "docs"),
  );
}
