import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SkillError } from "@skills/core";
import { listOf, problemsError, sha256 } from "@skills/core/internal";
import { relativeTo } from "../check/findings.js";
import { checkHistory } from "../check/history.js";
import { isPublished } from "../graph/member.js";
import { findMember, impactOf } from "../graph/queries.js";
import type { Workspace } from "../graph/workspace.js";
import { type Bump, bumpBetween, covers, highest } from "./bump.js";
import { changesetText, readChangesets } from "./changesets.js";
import type { ContractChange } from "./compare-contracts.js";
import { explainBump } from "./explain.js";
import { readHistory } from "./tags.js";
import { readUnreleased, type Unreleased } from "./unreleased.js";

interface ChangeOptions {
  /** At least the computed bump: behaviour can break where the contract does not. */
  bump?: Exclude<Bump, "none">;
  /** What changed, for the changelog. */
  message?: string;
}

interface ChangePlan {
  name: string;
  bump: Bump;
  changes: ContractChange[];
  /** The file to write, relative to the root. Absent if none is needed, and `reason` says why. */
  changeset?: { file: string; text: string };
  reason?: string;
}

/** The changeset for what has changed in a skill or package since its last release. */
export async function planChange(
  workspace: Workspace,
  wanted: string,
  options: ChangeOptions = {},
): Promise<ChangePlan> {
  const { root } = workspace;
  const member = findMember(workspace, wanted);
  const { name, packageJson, folder } = member;
  const unreadable = workspace.problems.filter(({ file }) => file && [file, dirname(file)].includes(folder));
  if (unreadable.length > 0) throw problemsError(unreadable.map((each) => relativeTo(root, each)));
  if (!isPublished(member)) {
    const fix = "Give it a package.json that has a version and is not private.";
    throw new SkillError("invalid_options", `${name} is never published, so it has no changesets. ${fix}`);
  }
  const history = await readHistory(root);
  const missing = (await checkHistory([member], history)).filter(({ warning }) => !warning);
  if (missing.length > 0) throw problemsError(missing.map((each) => relativeTo(root, each)));

  const needless = (reason: string): ChangePlan => ({ name, bump: "none", changes: [], reason });
  const change = (await readUnreleased(root, [member], history.releases)).get(name);
  if (!change) return needless(`${name} has no release tag. A first release needs no changeset.`);
  if (change.files.length === 0 && !options.bump) {
    return needless(`Nothing that ships has changed since ${change.tag}. To release it anyway, give --bump.`);
  }
  if (options.bump && !covers(options.bump, change.bump)) {
    const why = explainBump(workspace, name, change);
    throw new SkillError("bump_too_small", `${name} needs a ${change.bump} release, not a ${options.bump}: ${why}`);
  }

  const bump = options.bump ?? change.bump;
  const claims = (await readChangesets(root)).changesets.flatMap(({ releases }) => releases);
  const claimed = claims.filter((claim) => claim.name === name).map(({ type }) => type);
  if (!options.message && covers(highest([bumpBetween(change.baseline, packageJson!.version!), ...claimed]), bump)) {
    return needless(`A ${bump} release of ${name} is already recorded. To add another entry, give --message.`);
  }
  const body = [summaryOf(change, options.message), impactOf(workspace, name)].filter(Boolean).join("\n\n");
  const text = changesetText({ releases: [{ name, type: bump }], summary: body });
  // Named by its contents, so that two branches never write different files of one name.
  const id = `${name.replace(/^@.*\//, "").replace(/\W+/g, "-")}-${sha256(text).slice(0, 8)}`;
  return { name, bump, changes: change.changes, changeset: { file: `.changeset/${id}.md`, text } };
}

export async function applyChange({ root }: Workspace, { changeset }: ChangePlan): Promise<void> {
  if (!changeset) return;
  await mkdir(join(root, ".changeset"), { recursive: true });
  await writeFile(join(root, changeset.file), changeset.text);
}

function summaryOf({ changes, files }: Unreleased, message = ""): string {
  const lines = changes.map(({ field, breaking, reason }) => `- ${breaking ? "Breaking: " : ""}\`${field}\` ${reason}`);
  const fallback = lines.length > 0 ? "Change the contract." : `Update ${listOf(files, 5) || "the package"}.`;
  return [message.trim() || fallback, lines.join("\n")].filter(Boolean).join("\n\n");
}
