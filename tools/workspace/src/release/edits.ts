import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { PackageJson } from "@skills/core/tooling";
import { isScalar, parseDocument } from "yaml";
import { decode, plainOf, savedLike, type Text } from "../files/encoding.js";

/** What becomes of one file. `path` is relative to the root. */
export type Edit =
  | ({ kind: "write"; path: string } & Text)
  | { kind: "restore"; path: string; blob: string; mode: string }
  | { kind: "remove"; path: string };

/** Edits by path, so that a second edit of a file builds on the first. */
export interface Draft {
  read(path: string): string | undefined;
  /** `change` sees and returns plain text with LF. The file keeps its encoding, mark and line ends. */
  rewrite(path: string, change: (text: string) => string, original?: Buffer): void;
  put(edit: Edit): void;
  edits(): Edit[];
}

export function createDraft(root: string): Draft {
  const edits = new Map<string, Edit>();
  function current(path: string): Text | undefined {
    const edit = edits.get(path);
    if (edit?.kind === "write") return edit;
    return existsSync(join(root, path)) ? decode(readFileSync(join(root, path))) : undefined;
  }
  return {
    read(path) {
      const found = current(path);
      return found && plainOf(found);
    },
    rewrite(path, change, original) {
      const before = (original ? decode(original) : current(path)) ?? { text: "", encoding: "utf-8" };
      edits.set(path, { kind: "write", path, ...savedLike(before, change(plainOf(before))) });
    },
    put: (edit) => void edits.set(edit.path, edit),
    edits: () => [...edits.values()],
  };
}

/** SKILL.yaml with another version. Only those characters change, so comments and layout stay. */
export function withManifestVersion(yaml: string, version: string): string {
  const node = parseDocument(yaml).get("version", true);
  if (!isScalar(node) || !node.source) return yaml;
  const [start, end] = node.range!;
  return yaml.slice(0, start) + yaml.slice(start, end).replace(node.source, version) + yaml.slice(end);
}

/** package.json after a change, with its own indentation. */
export function withPackageChange(json: string, change: (packageJson: PackageJson) => void): string {
  const packageJson = JSON.parse(json);
  change(packageJson);
  return JSON.stringify(packageJson, null, /^[ \t]+(?=")/m.exec(json)?.[0] ?? 2) + /\n*$/.exec(json)![0];
}
