import { findRoot } from "@skills/workspace/internal";
import type { ShippingOptions } from "@skills/workspace/shipping";
import type { Arguments } from "../arguments.js";
import { skillFolders } from "../project/find-skills.js";
import { note, paint } from "../print/terminal.js";
import { readSettings } from "../settings/settings.js";

/** What `release` and `rollback` share. The repo's root becomes the working folder. */
export async function shippingOptions(given: Arguments): Promise<ShippingOptions> {
  process.chdir(findRoot("."));
  const settings = await readSettings();
  return {
    ...settings.workspace,
    skills: skillFolders(given, settings),
    cache: true,
    registry: given.value("registry") ?? settings.registry,
    dryRun: given.has("dry-run"),
    onProgress: ({ stage, subject }) => note(paint("dim", stage.padEnd(10)), subject),
  };
}
