import { posix } from "node:path";
import { SkillError } from "@skills/core";
import { gitList } from "../git/git.js";
import type { Member } from "../graph/member.js";
import { pathAt } from "../semver/manifest-at.js";

/** A package's files at a commit or tag, without its changelog. */
interface Tree {
  path: string;
  /** By path within the package. */
  files: Map<string, { mode: string; blob: string }>;
}

export async function treeAt(root: string, revision: string, member: Member): Promise<Tree> {
  const path = await pathAt(root, revision, member);
  if (!path) throw new SkillError("not_found", `${revision} holds no package named ${member.name}.`);
  const entries = await gitList(root, ["ls-tree", "-r", "-z", "--end-of-options", revision, "--", `${path}/`]);
  const files: Tree["files"] = new Map();
  for (const entry of entries) {
    const [, mode, blob, file] = /^(\d+) blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    if (file) files.set(posix.relative(path, file), { mode: mode!, blob: blob! });
  }
  files.delete("CHANGELOG.md");
  return { path, files };
}

export function differing(one: Tree, other: Tree): string[] {
  const id = ({ files }: Tree, file: string): string => JSON.stringify(files.get(file));
  return [...new Set([...one.files.keys(), ...other.files.keys()])].filter((file) => id(one, file) !== id(other, file));
}
