import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { hashOf } from "./hash-files.js";
import type { Member } from "./member.js";
import { CONTRACT_FILE } from "./paths.js";

const VERSION = 2;
/** Some file systems keep times this coarsely, so a second edit so soon after the first might not show. */
const SETTLED_MS = 2000;

export type Contents = Pick<Member, "packageJson" | "skill">;

export interface MemberCache {
  /** What `read` gave for a folder the last time, if its files are the same. A read that throws is not kept. */
  get(folder: string, files: readonly string[], read: () => Promise<Contents>): Promise<Contents>;
  save(): void;
}

/** Keeps parsed manifests in the root's node_modules, if there is one. To lose the file costs only time. */
export function openMemberCache(root: string): MemberCache {
  const file = join(root, "node_modules", ".cache", "agent-skills", "members.json");
  // Another build of the core may read the same files differently.
  const reader = `${VERSION} ${identityOf(createRequire(import.meta.url).resolve("@skills/core/tooling")).text}`;
  const known = readEntries(file, reader);
  const entries: Entries = {};
  let changed = false;
  return {
    async get(folder, files, read) {
      const identities = files.filter((name) => CONTRACT_FILE.test(name)).map((name) => identityOf(join(folder, name)));
      const key = [...files, ...identities.map(({ text }) => text)].join("/");
      if (known[folder]?.key === key) return (entries[folder] = known[folder]).contents;
      const contents = await read();
      if (identities.every(({ settled }) => settled)) [entries[folder], changed] = [{ key, contents }, true];
      return contents;
    },
    save() {
      if (!changed || !existsSync(join(root, "node_modules"))) return;
      try {
        mkdirSync(dirname(file), { recursive: true });
        const text = JSON.stringify(entries);
        writeFileSync(file, `["${hashOf([reader, text])}",\n${text}]`);
      } catch {
        // The checkout may be read-only.
      }
    },
  };
}

type Entries = Record<string, { key: string; contents: Contents }>;

function readEntries(file: string, reader: string): Entries {
  try {
    const saved = readFileSync(file, "utf8");
    const text = saved.slice(saved.indexOf("\n") + 1, -1);
    // The hash on the first line refuses another reader's entries, and damage that is still JSON.
    return saved.startsWith(`["${hashOf([reader, text])}"`) ? JSON.parse(text) : {};
  } catch {
    // It is not there yet.
    return {};
  }
}

/** Unlike the time of the last write, the time of the last change cannot be set back. */
function identityOf(file: string): { text: string; settled: boolean } {
  const { ino, size, mtimeMs, ctimeMs = Infinity } = statSync(file, { throwIfNoEntry: false }) ?? {};
  return { text: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, settled: Date.now() - ctimeMs > SETTLED_MS };
}
