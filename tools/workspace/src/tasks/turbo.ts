import { rmSync } from "node:fs";
import { join } from "node:path";
import { installedFolder } from "@skills/core/tooling";
import { validReceipt } from "../build/receipt.js";
import type { Member } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { readStamps, usesOurBuilder } from "./build-stamps.js";
import { type OnOutput, runTool } from "./run-tool.js";
import { takeTurn } from "./take-turn.js";

/** Windows allows a command line 32,767 characters. */
const LONGEST_FILTERS = 24_000;

/** Builds the members that are stale, and returns whether all built. `members` holds their dependencies too. */
export async function buildWithTurbo(workspace: Workspace, members: Member[], onOutput?: OnOutput): Promise<boolean> {
  const { root } = workspace;
  let stamps = readStamps(workspace, members);
  if (stamps.stale.length === 0) return true;

  const { waited, release } = await takeTurn(root, onOutput);
  try {
    if (waited) stamps = readStamps(workspace, members);
    if (stamps.stale.length === 0) return true;
    // turbo would restore its files among those of another build.
    for (const { folder } of unproven(stamps.stale)) rmSync(join(folder, "dist"), { recursive: true, force: true });
    if (!(await runTurbo(root, stamps.stale, [], onOutput))) return false;
    // It has restored or built their dependencies too.
    const wrong = unproven(members);
    if (wrong.length > 0 && !(await runTurbo(root, wrong, ["--force"], onOutput))) return false;
    stamps.save();
    return true;
  } finally {
    await release();
  }
}

function unproven(members: readonly Member[]): Member[] {
  return members.filter((member) => usesOurBuilder(member) && !validReceipt(member.folder));
}

async function runTurbo(root: string, members: Member[], flags: string[], onOutput?: OnOutput): Promise<boolean> {
  const filters = members.map(({ name }) => `--filter=${name}`);
  const args = [
    join(installedFolder("turbo", root)!, "bin", "turbo"),
    "run",
    "build",
    "--output-logs=errors-only",
    "--continue=dependencies-successful",
    ...flags,
    // With no filter turbo takes every package, these among them.
    ...(filters.join(" ").length > LONGEST_FILTERS ? [] : filters),
  ];
  return (await runTool(process.execPath, args, { root, onOutput })).passed;
}
