import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { readText } from "@skills/core/tooling";
import type { Bump } from "./bump.js";

/** A pending change record, in the shape that the Changesets libraries take. */
export interface Changeset {
  id: string;
  /** Absolute. */
  file: string;
  summary: string;
  releases: { name: string; type: Bump }[];
}

/** The changesets that can be read, and a problem for each that cannot. */
export async function readChangesets(root: string): Promise<{ changesets: Changeset[]; problems: Problem[] }> {
  const folder = join(root, ".changeset");
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
    /^(?!\.|readme\.md$).*\.md$/i.test(name),
  );
  const changesets: Changeset[] = [];
  const problems: Problem[] = [];
  for (const name of names.sort()) {
    const file = join(folder, name);
    const { default: parse } = await import("@changesets/parse");
    try {
      changesets.push({ id: name.slice(0, -3), file, ...parse(readText(file)) });
    } catch (error) {
      const fix = 'Start it with a line "@scope/name": patch between two lines of ---.';
      const message = `${file}:1: this changeset cannot be read. ${fix} ${messageOf(error).split("\n")[0]}`;
      problems.push({ code: "invalid_changeset", file, line: 1, message });
    }
  }
  return { changesets, problems };
}

export function changesetText({ releases, summary }: Pick<Changeset, "releases" | "summary">): string {
  const header = releases.map(({ name, type }) => `${JSON.stringify(name)}: ${type}\n`).join("");
  return `---\n${header}---\n\n${summary}\n`;
}
