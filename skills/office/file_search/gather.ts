import type { Document, Files, ScanOptions, ScanReport } from "@skills/files";
import { type Evidence, examine } from "./evidence.js";
import { type Folded, foldDocument } from "./folded.js";
import type { Query } from "./query.js";
import type { Signature } from "./signature.js";

/** The files tool keeps no more than this. A copy of any other text would only wait for a full garbage collection. */
const MAX_KEPT_CHARACTERS = 100_000_000;

/** Lasts as long as the files tool keeps the document's text. */
const foldedCopies = new WeakMap<Document, Folded>();
/** Lasts until the file changes. */
const signatures = new WeakMap<object, Pick<Folded, "pathInRoot" | "signature">>();

export interface Gathered extends ScanReport {
  found: Evidence[];
  /** How many files were searched. */
  total: number;
}

/** Examines every file, except those that an earlier search has shown to have no part of the query. */
export async function gather(files: Files, scope: ScanOptions, query: Query): Promise<Gathered> {
  const finders = [query.phrase, query.fragment, ...query.terms.map(({ find }) => find)];
  const found: Evidence[] = [];
  let [total, characters] = [0, 0];

  function skip(version: object, pathInRoot: string): boolean {
    const signature = knownSignature(version, pathInRoot);
    if (!signature || finders.some(({ mayBeIn }) => mayBeIn(signature))) return false;
    total++;
    return true;
  }

  const report = await files.scan({ ...scope, skip }, (document, pathInRoot, version) => {
    total++;
    characters += document.text.length;
    let folded = foldedCopies.get(document);
    if (folded?.pathInRoot !== pathInRoot) {
      const known = version && knownSignature(version, pathInRoot);
      folded = foldDocument(document, pathInRoot, known);
      if (version && !known) signatures.set(version, { pathInRoot, signature: folded.signature });
      // A copy, so that V8 does not learn to take the originals for long-lived.
      if (version && characters <= MAX_KEPT_CHARACTERS) foldedCopies.set(document, (folded = { ...folded }));
    }
    const evidence = examine(document, folded, query);
    if (evidence) found.push(evidence);
  });
  return { ...report, found, total };
}

function knownSignature(version: object, pathInRoot: string): Signature | undefined {
  const known = signatures.get(version);
  return known?.pathInRoot === pathInRoot ? known.signature : undefined;
}
