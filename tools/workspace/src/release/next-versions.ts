// Where the Changesets libraries are used. They know nothing of one package alone, so they are shown only its changes.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import applyReleasePlan from "@changesets/apply-release-plan";
import assembleReleasePlan from "@changesets/assemble-release-plan";
import { parse } from "@changesets/config";
import type { ComprehensiveRelease, Config, NewChangeset } from "@changesets/types";
import { SkillError } from "@skills/core";
import { messageOf } from "@skills/core/internal";
import { pathFrom } from "../files/paths.js";
import { impactOf } from "../graph/queries.js";
import type { Workspace } from "../graph/workspace.js";
import { changesetEdit } from "./changeset-files.js";
import { createDraft, type Draft, withManifestVersion } from "./edits.js";
import { withScratch } from "../files/scratch.js";

type Packages = Parameters<typeof assembleReleasePlan>[1];

const CONFIG_FILE = ".changeset/config.json";

export function readConfig(workspace: Workspace): Config {
  try {
    const written = JSON.parse(createDraft(workspace.root).read(CONFIG_FILE) ?? "{}");
    const config = parse(written, packagesIn(workspace.root, workspace));
    // Otherwise a minor release of a peer dependency would make a major of each package that uses it.
    config.___experimentalUnsafeOptions_WILL_CHANGE_IN_PATCH.onlyUpdatePeerDependentsWhenOutOfRange = true;
    const changelog = createRequire(import.meta.url).resolve("@changesets/changelog-git");
    return { ...config, changelog: [changelog, null], prettier: false };
  } catch (error) {
    throw new SkillError("invalid_file", `${CONFIG_FILE}: ${messageOf(error)}`);
  }
}

/** The bumps that the changesets ask for: of the package named `only`, or of all and the dependents that must follow. */
export function nextVersions(
  workspace: Workspace,
  changesets: readonly NewChangeset[],
  only?: string,
): ComprehensiveRelease[] {
  const config = readConfig(workspace);
  const wanted = (name: string): boolean => (only ? name === only : !config.ignore.includes(name));
  const narrowed = changesets.map((each) => ({ ...each, releases: each.releases.filter(({ name }) => wanted(name)) }));
  const packages = packagesIn(workspace.root, workspace);
  const { releases } = assembleReleasePlan(narrowed, packages, only ? { ...config, ignore: [] } : config, undefined);
  return releases.filter(({ name, type }) => type !== "none" && wanted(name));
}

/** Drafts the versions and changelogs, and takes the released packages out of their changesets. `implied` ones have no file. */
export async function draftVersions(
  workspace: Workspace,
  draft: Draft,
  releases: ComprehensiveRelease[],
  changesets: NewChangeset[],
  implied: NewChangeset[] = [],
): Promise<void> {
  const members = releases.map(({ name }) => workspace.members.get(name)!);
  const files = members.flatMap(({ path }) => [`${path}/package.json`, `${path}/CHANGELOG.md`]);
  // Changesets has no dry run, so it works on copies.
  await withScratch(async (scratch) => {
    for (const { path } of members) await mkdir(join(scratch, path), { recursive: true });
    for (const file of files) await writeFile(join(scratch, file), draft.read(file) ?? "");
    const plan = {
      releases,
      changesets: withImpacts(workspace, releases, [...changesets, ...implied]),
      preState: undefined,
    };
    await applyReleasePlan(plan, packagesIn(scratch, workspace), readConfig(workspace));
    for (const file of files) {
      const text = await readFile(join(scratch, file), "utf8");
      // Changesets counts on Prettier to tidy blank lines, but Prettier would also reflow the older entries.
      draft.rewrite(file, () => text.replace(/^## .*\n(?=### )/m, "$&\n").replace(/^ +$/gm, ""));
    }
  });

  for (const { name, newVersion } of releases) {
    const { skill } = workspace.members.get(name)!;
    if (skill) draft.rewrite(pathFrom(workspace.root, skill.file), (text) => withManifestVersion(text, newVersion));
  }
  for (const changeset of changesets) {
    const left = changeset.releases.filter(({ name }) => !releases.some((release) => release.name === name));
    if (left.length < changeset.releases.length) draft.put(changesetEdit({ ...changeset, releases: left }));
  }
}

/** Adds each release's impact to its last entry, unless one says it already, as those that `change` writes do. */
function withImpacts(
  workspace: Workspace,
  releases: ComprehensiveRelease[],
  changesets: NewChangeset[],
): NewChangeset[] {
  // One for each package, because a shared changeset has a different impact in each changelog.
  const entries = changesets.flatMap((changeset) =>
    changeset.releases.map((release) => ({ ...changeset, releases: [release] })),
  );
  for (const { name } of releases) {
    const own = entries.filter((entry) => entry.releases[0]!.name === name && entry.releases[0]!.type !== "none");
    const impact = impactOf(workspace, name);
    if (own.length > 0 && !own.some(({ summary }) => summary.includes(impact))) own.at(-1)!.summary += `\n\n${impact}`;
  }
  return entries;
}

/** Copies, because Changesets changes what it is given. */
function packagesIn(root: string, { members, packageJson }: Workspace): Packages {
  const packages = [...members.values()].flatMap((member) =>
    member.packageJson ? { dir: join(root, member.path), packageJson: member.packageJson } : [],
  );
  return structuredClone({ tool: "pnpm", root: { dir: root, packageJson }, packages }) as Packages;
}
