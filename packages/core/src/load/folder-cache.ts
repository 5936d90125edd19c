import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { sha256 } from "../hash.js";
import { CONTRACT_FILE, type ReadFolder, readSkillFolder, type SkillFolder } from "./skill-folder.js";

const VERSION = 3;
/** Some file systems keep times this coarsely, so a second edit so soon after the first might not show. */
const SETTLED_MS = 2000;

interface FolderCache {
  /** As `readSkillFolder`, but it parses nothing if the folder's files are as they were the last time. */
  read: ReadFolder;
  /** Keeps the folders that were read, and no others. */
  save(): void;
}

type Entries = Map<string, { key: string; read: SkillFolder }>;

/**
 * Keeps parsed skill folders under `name` in the root's node_modules, if there is one. To lose the file costs only time.
 * `from` is the caller's `import.meta.url`.
 */
export function openFolderCache(root: string, name: string, from: string): FolderCache {
  if (!existsSync(join(root, "node_modules"))) return { read: readSkillFolder, save() {} };
  const file = join(root, "node_modules", ".cache", "agent-skills", `${name}.json`);
  // Another build of the core may read the same files differently.
  const reader = `${VERSION} ${identityOf(createRequire(from).resolve("@skills/core/tooling")).text}`;
  const known = readEntries(file, reader);
  const entries: Entries = new Map();
  let changed = false;
  return {
    async read(folder, names = readdirSync(folder).sort()) {
      const identities = names
        .filter((each) => CONTRACT_FILE.test(each))
        .map((each) => identityOf(folder + sep + each));
      const key = [...names, ...identities.map(({ text }) => text)].join("/");
      const before = known.get(folder);
      const read = before?.key === key ? before.read : await readSkillFolder(folder, names);
      // A SKILL.md skill is also made of its subfolders, which the key does not cover.
      if (!read.instructions && identities.every(({ settled }) => settled)) {
        entries.set(folder, { key, read });
        changed ||= read !== before?.read;
      }
      return read;
    },
    save() {
      if (!changed) return;
      try {
        mkdirSync(dirname(file), { recursive: true });
        const text = JSON.stringify([...entries]);
        writeFileSync(file, `["${sha256(reader + text)}",\n${text}]`);
      } catch {
        // The checkout may be read-only.
      }
    },
  };
}

function readEntries(file: string, reader: string): Entries {
  try {
    const saved = readFileSync(file, "utf8");
    const text = saved.slice(saved.indexOf("\n") + 1, -1);
    // The hash on the first line refuses another reader's entries, and damage that is still JSON.
    return new Map(saved.startsWith(`["${sha256(reader + text)}"`) ? JSON.parse(text) : []);
  } catch {
    // It is not there yet.
    return new Map();
  }
}

/** Unlike the time of the last write, the time of the last change cannot be set back. */
function identityOf(file: string): { text: string; settled: boolean } {
  const { ino, size, mtimeMs, ctimeMs = Infinity } = statSync(file, { throwIfNoEntry: false }) ?? {};
  return { text: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, settled: Date.now() - ctimeMs > SETTLED_MS };
}
