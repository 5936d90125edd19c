import satisfies from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { SkillError } from "../errors.js";
import { show } from "../json.js";
import { fullVersion } from "../manifest/version.js";
import type { Skill } from "../skill.js";

/** Entries such as `web_search@1.3.0`, or a bare name for every version. It is read anew on each call. */
export type Disabled =
  | readonly string[]
  | ((warn: (fault: string) => void) => readonly string[] | Promise<readonly string[]>);

/** The name may be the skill's or its package's, as in a release tag. */
const ENTRY = /^(?:@[^/]+\/)?([a-z][\w-]*)(?:@(.+))?$/i;

/** Throws for an entry that it cannot read, because skipping one would let a withdrawn version run. */
export async function readDisabled(disabled: Disabled, warn: (fault: string) => void): Promise<readonly string[]> {
  const entries = typeof disabled === "function" ? await disabled(warn) : disabled;
  const at = Array.isArray(entries) ? entries.findIndex((entry) => !isDisabledEntry(entry)) : undefined;
  if (at === -1) return entries;
  const found = at === undefined ? `disabled is ${show(entries)}` : `disabled[${at}] is ${show(entries[at])}`;
  throw new SkillError("invalid_options", `${found}, but it must be a list of entries such as web_search@1.3.0.`);
}

export function isDisabledEntry(entry: unknown): entry is string {
  const [, name, range = "*"] = (typeof entry === "string" && ENTRY.exec(entry.trim())) || [];
  return name !== undefined && validRange(range) !== null;
}

/** The entry that disables this skill, if any. */
export function disabledBy(
  entries: readonly string[],
  { name, version }: Pick<Skill, "name" | "version">,
): string | undefined {
  return entries.find((entry) => {
    const [, listed, range = "*"] = ENTRY.exec(entry.trim())!;
    return (
      listed!.toLowerCase().replaceAll("-", "_") === name &&
      satisfies(fullVersion(version), range, { includePrerelease: true })
    );
  });
}
