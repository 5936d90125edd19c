import { posix } from "node:path";
import { MANIFEST_NAME } from "@skills/core/tooling";
import { parseDocument } from "yaml";
import { filesAt } from "../git/files.js";

export function isNamingFile(file: string): boolean {
  return posix.basename(file) === "package.json" || MANIFEST_NAME.test(posix.basename(file));
}

/**
 * The names that some package.json and SKILL.yaml files held at a commit, each with its file. Today's graph has no
 * edge to a member that was deleted or renamed, so its users are found by its old name.
 */
export async function formerNames(root: string, commit: string, files: string[]): Promise<Map<string, string>> {
  if (files.length === 0) return new Map();
  const contents = await filesAt(root, commit, files);
  return new Map(
    files.flatMap((file, at) => {
      const name: unknown = parseDocument(new TextDecoder().decode(contents[at])).get("name");
      return typeof name === "string" ? [[name, file]] : [];
    }),
  );
}
