import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Skill } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { installedFolder, readText } from "@skills/core/tooling";

/** The changelog beside a skill's manifest, in its folder or its installed package. */
export function changelogOf({ source }: Skill): string | undefined {
  const folder = existsSync(source) ? dirname(source) : packageFolder(source.replace(/(?<=.)@[^@]*$/, ""));
  const file = folder && readdirSync(folder).find((name) => /^changelog\.md$/i.test(name));
  try {
    return file && readText(join(folder, file));
  } catch (error) {
    // The rest of the skill's page is still of use.
    return `## Unreadable\n\n${messageOf(error)}`;
  }
}

function packageFolder(name: string): string | undefined {
  const bundled = process.env.AGENT_SKILLS_BUNDLED;
  return installedFolder(name, process.cwd()) ?? (bundled && installedFolder(name, bundled));
}
