import type { Document } from "@skills/files";
import type { Finder } from "./finders.js";
import type { Folded, Sighting } from "./folded.js";
import type { Query } from "./query.js";

/** All that ranking needs of a file. It leaves out the text, so that a search never holds every document at once. */
export interface Evidence {
  file: Omit<Document, "text">;
  length: number;
  phrase: Sighting | undefined;
  fragment: Sighting | undefined;
  /** In the order of the query's terms. */
  terms: (Sighting | undefined)[];
}

/** Returns nothing for a file that has no part of the query. */
export function examine(document: Document, folded: Folded, query: Query): Evidence | undefined {
  const earlier = folded.sightings;
  folded.sightings = undefined;
  const sight = (finder: Finder): Sighting | undefined => {
    if (!finder.mayBeIn(folded.signature)) return undefined;
    const sighting = earlier?.has(finder.key) ? earlier.get(finder.key) : sightingIn(folded, finder);
    (folded.sightings ??= new Map()).set(finder.key, sighting);
    return sighting;
  };

  const terms = query.terms.map(({ find }) => sight(find));
  const phrase = sight(query.phrase);
  const fragment = phrase ? undefined : sight(query.fragment);
  if (!phrase && !fragment && !terms.some(Boolean)) return undefined;
  const { path, name, size, modified } = document;
  return { file: { path, name, size, modified }, length: folded.text.length, phrase, fragment, terms };
}

function sightingIn({ name, path, text }: Folded, { offsetsIn }: Finder): Sighting | undefined {
  const [offsets, inPath] = [offsetsIn(text), offsetsIn(path).length > 0];
  return inPath || offsets.length > 0 ? { inName: inPath && offsetsIn(name).length > 0, inPath, offsets } : undefined;
}
