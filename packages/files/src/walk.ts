import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { SkillError } from "@skills/core";
import { systemFault } from "./fault.js";
import { typeOf } from "./file-type.js";
import { locate, type Place } from "./locate.js";
import { pacer } from "./pace.js";
import type { Root } from "./roots.js";
import type { FileType, Unreadable } from "./types.js";
import { isVisible, rulesIn } from "./visibility.js";

interface Walk {
  roots: readonly Root[];
  type: FileType | undefined;
  maxFiles: number;
  signal: AbortSignal | undefined;
}

interface Listing {
  documents: Place[];
  unreadable: Unreadable[];
}

/** Lists the visible documents at or under the starts, each once however many links lead to it. */
export async function walk(starts: readonly Place[], { roots, type, maxFiles, signal }: Walk): Promise<Listing> {
  const documents: Place[] = [];
  const unreadable: Unreadable[] = [];
  const folders: Place[] = [];
  const seen = new Set<string>();
  const pace = pacer(signal);
  const isWanted = (name: string) => (type ? typeOf(name) === type : typeOf(name) !== undefined);

  function add(place: Place): void {
    if (seen.has(place.path)) return;
    seen.add(place.path);
    if (place.isFolder) folders.push(place);
    else documents.push(place);
  }

  function addIfWanted(place: Place): void {
    if (place.isFolder || isWanted(place.path)) add(place);
  }

  async function open({ path: folder, root, rules: outer }: Place): Promise<void> {
    const entries = readdirSync(folder, { withFileTypes: true });
    const rules = entries.some(({ name }) => name.startsWith(".")) ? await rulesIn(folder, outer) : outer;
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    for (const entry of entries) {
      const [path, isFolder, isLink] = [prefix + entry.name, entry.isDirectory(), entry.isSymbolicLink()];
      if (!(isFolder || isLink || isWanted(entry.name)) || !isVisible(entry.name, path, isFolder, rules)) continue;
      // A link that is broken, or leads out of the roots or to a hidden file, is passed over like a hidden file.
      if (isLink) await locate(path, roots).then(addIfWanted, () => {});
      else add({ path, root, isFolder, rules });
    }
  }

  // A file of another type that was asked for by name is listed, so that it is reported and not passed over in silence.
  for (const start of starts) (typeOf(start.path) ? addIfWanted : add)(start);
  for (const folder of folders) {
    await pace();
    await open(folder).catch((error) => unreadable.push({ path: folder.path, reason: systemFault(error).reason }));
    if (documents.length > maxFiles) {
      const fix = "Name a smaller folder or a file type, or raise the files option maxFiles.";
      throw new SkillError("too_many_files", `There are more than ${maxFiles} documents to search. ${fix}`);
    }
  }
  return { documents, unreadable };
}
