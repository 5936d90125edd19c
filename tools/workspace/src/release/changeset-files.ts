import type { NewChangeset } from "@changesets/types";
import { changesetText } from "../semver/changesets.js";
import type { Edit } from "./edits.js";

/** Begins the id of a changeset that only records a moved range. */
export const FOLLOW_PREFIX = "follow-";

/** Writes a changeset, or removes one that names no package any more. */
export function changesetEdit({ id, releases, summary }: NewChangeset): Edit {
  const path = `.changeset/${id}.md`;
  if (releases.length === 0) return { kind: "remove", path };
  return { kind: "write", path, text: changesetText({ releases, summary }), encoding: "utf-8" };
}
