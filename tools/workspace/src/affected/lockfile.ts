import { posix } from "node:path";
import { parseAllDocuments } from "yaml";
import { DEPENDENCY_FIELDS } from "../graph/declared.js";
import { chainTo, reach } from "../graph/walk.js";

/** A lockfile as a graph of the repo's own folders and the packages installed for them. */
type LockGraph = Map<string, { label: string; isFolder: boolean; contents: string; uses: string[] }>;

const READERS: Record<string, (text: string) => LockGraph> = {
  "pnpm-lock.yaml": readPnpmLock,
  "package-lock.json": readNpmLock,
};

export function isLockfile(path: string): boolean {
  return Object.hasOwn(READERS, path);
}

/**
 * The folders whose resolved dependencies differ between two versions of a lockfile, at any depth, each with the
 * packages that lead to it from the one that changed. The root is `.`. It throws for a format that it does not know.
 */
export function lockfileChanges(file: string, before: string, after: string): Map<string, string[]> {
  const [old, next] = [READERS[file]!(before), READERS[file]!(after)];
  const users = new Map<string, string[]>([...next.keys()].map((key) => [key, []]));
  for (const [key, { uses }] of next) for (const used of uses) users.get(used)?.push(key);

  const changed = [...next].filter(([key, node]) => JSON.stringify(node) !== JSON.stringify(old.get(key)));
  // A package also changes with what it uses. A chain best starts at one that is itself new, and only a removal has none.
  const renewed = changed.filter(([key, { isFolder, contents }]) => !isFolder && contents !== old.get(key)?.contents);
  const spreadFrom = (nodes: typeof changed) =>
    reach(
      nodes.map(([key]) => key),
      (key) => users.get(key)!,
    );
  const [explained, reached] = [spreadFrom(renewed), spreadFrom(changed)];

  const folders = new Map<string, string[]>();
  for (const key of reached.keys()) {
    const chain = chainTo(explained.has(key) ? explained : reached, key).map((each) => next.get(each)!.label);
    if (next.get(key)!.isFolder) folders.set(chain.pop()!, chain);
  }
  return folders;
}

function readPnpmLock(text: string): LockGraph {
  const graph: LockGraph = new Map();
  // pnpm 12 locks its own version in a first document. Looking for repeated keys would take quadratic time.
  for (const [at, document] of parseAllDocuments(text, { uniqueKeys: false }).toReversed().entries()) {
    const { lockfileVersion, importers = {}, packages = {}, snapshots = {} } = Object(document.toJS());
    if (document.errors.length > 0 || !String(lockfileVersion).startsWith("9.")) throw new Error("not version 9");
    for (const [isFolder, entries] of [
      [true, importers],
      [false, snapshots],
    ] as const) {
      for (const [id, entry] of Object.entries(entries)) {
        const uses = dependenciesOf(entry).map(([name, resolved]) => {
          const version = String(Object(resolved).version ?? resolved);
          // Under an alias the version is the real package's whole id.
          return `${at} ${Object.hasOwn(snapshots, version) ? version : `${name}@${version}`}`;
        });
        const label = isFolder ? id : id.replace(/\(.*/, "");
        const { integrity, ...source } = Object(packages[label]?.resolution);
        graph.set(`${at} ${id}`, { label, isFolder, contents: integrity ?? JSON.stringify(source), uses });
      }
    }
  }
  if (graph.size === 0) throw new Error("empty");
  return graph;
}

function readNpmLock(text: string): LockGraph {
  const packages: Record<string, Record<string, string | undefined>> | undefined = JSON.parse(text).packages;
  if (!packages) throw new Error("older than version 2");
  function locate(name: string, from: string): string {
    const place = posix.join(from, "node_modules", name);
    return Object.hasOwn(packages!, place) || posix.dirname(from) === from ? place : locate(name, posix.dirname(from));
  }
  return new Map(
    Object.entries(packages).map(([place, entry]) => {
      const [, name] = /(?:^|.*\/)node_modules\/(.*)/.exec(place) ?? [];
      // A link's `resolved` is a workspace folder, and the workspace's own graph goes on from there.
      const contents = name ? `${entry.version} ${entry.integrity ?? entry.resolved}` : "";
      const uses = dependenciesOf(entry).map(([used]) => locate(used, place || "."));
      const label = name ? [name, entry.version].filter(Boolean).join("@") : place || ".";
      return [place, { label, isFolder: !name, contents, uses }];
    }),
  );
}

function dependenciesOf(entry: unknown): [name: string, resolved: unknown][] {
  const all = DEPENDENCY_FIELDS.flatMap((field) => Object.entries(Object(Object(entry)[field])));
  return all.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
}
