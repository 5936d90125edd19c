import type { Document } from "@skills/files";
import type { Finder } from "./finders.js";
import { fold } from "./fold.js";
import type { Query } from "./query.js";

/** Where one term or phrase is in one file. */
export interface Sighting {
  inName: boolean;
  /** Its path inside its root, which ends with its name. */
  inPath: boolean;
  /** In its folded text. */
  offsets: number[];
}

/** All that ranking needs of a file. It leaves out the text, so that a search never holds every document at once. */
export interface Evidence {
  file: Omit<Document, "text">;
  length: number;
  phrase: Sighting | undefined;
  fragment: Sighting | undefined;
  /** In the order of the query's terms. */
  terms: (Sighting | undefined)[];
}

/** Lasts as long as the files tool keeps the document. */
const foldedCopies = new WeakMap<Document, { pathInRoot: string; name: string; path: string; text: string }>();

/** Returns nothing for a file that has no part of the query. */
export function examine(document: Document, pathInRoot: string, query: Query): Evidence | undefined {
  let folded = foldedCopies.get(document);
  if (folded?.pathInRoot !== pathInRoot) {
    folded = { pathInRoot, name: foldName(document.name), path: foldName(pathInRoot), text: fold(document.text) };
    foldedCopies.set(document, folded);
  }
  const { name, path, text } = folded;
  const sight = (find: Finder): Sighting | undefined => {
    const [offsets, inPath] = [find(text), find(path).length > 0];
    return inPath || offsets.length > 0 ? { inName: inPath && find(name).length > 0, inPath, offsets } : undefined;
  };

  const terms = query.terms.map(({ find }) => sight(find));
  const phrase = sight(query.phrase);
  const fragment = phrase ? undefined : sight(query.fragment);
  if (!phrase && !fragment && !terms.some(Boolean)) return undefined;
  const { text: _, ...file } = document;
  return { file, length: text.length, phrase, fragment, terms };
}

/** "TravelBudget" is also "travel budget". */
function foldName(name: string): string {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return fold(spaced === name ? name : `${name} | ${spaced}`);
}
