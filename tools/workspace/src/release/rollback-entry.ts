// The changelog is the record of a rollback. Unlike a commit's message, it survives a squash merge.

export interface RollbackEntry {
  /** The bad versions, lowest first. */
  withdrawn: string[];
  /** The good version. */
  restored: string;
  /** What package.json and `latest` hold afterwards: a new patch, or the good version itself after a bad major. */
  version: string;
}

const ENTRY = /^## (\S+).*\n+### Rollback\n+[-*] Withdrew (.+) and restored (\S+)\.$/m;

export function withRollbackEntry(
  changelog: string,
  name: string,
  entry: RollbackEntry,
  notes: readonly string[],
): string {
  const { withdrawn, restored, version } = entry;
  const lines = [`Withdrew ${withdrawn.join(", ")} and restored ${restored}.`, ...notes].map((line) => `- ${line}\n`);
  const text = `## ${version}${version === restored ? " (restored)" : ""}\n\n### Rollback\n\n${lines.join("")}`;
  const at = changelog.search(/^## /m);
  const [title, earlier] = at < 0 ? [changelog, ""] : [changelog.slice(0, at), `\n${changelog.slice(at)}`];
  return `${title.trimEnd() || `# ${name}`}\n\n${text}${earlier}`;
}

/** The rollback that led to `version`, if one did. */
export function rollbackTo(changelog: string, version: string): RollbackEntry | undefined {
  const [, heading, withdrawn, restored] = ENTRY.exec(changelog) ?? [];
  return heading === version ? { withdrawn: withdrawn!.split(", "), restored: restored!, version } : undefined;
}
