import type { NewChangeset } from "@changesets/types";
import type { Edit } from "./edits.js";

/** Begins the id of a changeset that only records a moved range. */
export const FOLLOW_PREFIX = "follow-";

/** Writes a changeset, or removes one that names no package any more. */
export function changesetEdit({ id, releases, summary }: NewChangeset): Edit {
  const path = `.changeset/${id}.md`;
  if (releases.length === 0) return { kind: "remove", path };
  const header = releases.map(({ name, type }) => `${JSON.stringify(name)}: ${type}\n`).join("");
  return { kind: "write", path, text: `---\n${header}---\n\n${summary}\n`, encoding: "utf-8" };
}
