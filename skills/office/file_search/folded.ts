import type { Document } from "@skills/files";
import { fold } from "./fold.js";
import { type Signature, signatureOf } from "./signature.js";

/** Where one term or phrase is in one file. */
export interface Sighting {
  inName: boolean;
  /** Its path inside its root, which ends with its name. */
  inPath: boolean;
  /** In its folded text. */
  offsets: number[];
}

/** A document in the form that is searched. */
export interface Folded {
  /** As given. Callers with different roots see one file under different paths. */
  pathInRoot: string;
  name: string;
  path: string;
  text: string;
  /** Of its path and text together. */
  signature: Signature;
  /** What the last search looked for, by finder, since the next often has some of the same words. */
  sightings: Map<string, Sighting | undefined> | undefined;
}

export function foldDocument(document: Document, pathInRoot: string, signature?: Signature): Folded {
  const [name, path, text] = [foldName(document.name), foldName(pathInRoot), fold(document.text)];
  return { pathInRoot, name, path, text, signature: signature ?? signatureOf(path, text), sightings: undefined };
}

/** "TravelBudget" is also "travel budget". */
function foldName(name: string): string {
  const spaced = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return fold(spaced === name ? name : `${name} | ${spaced}`);
}
