import { SkillError } from "@skills/core";
import type { Member } from "../graph/member.js";
import { readChangesets } from "../semver/changesets.js";
import { reach } from "../graph/walk.js";
import type { Workspace } from "../graph/workspace.js";
import { withTestedFloors } from "./floors.js";
import { buildAfresh } from "./pnpm.js";
import { type Exit, succeeded } from "./programs.js";
import { BUILDER, tryAsInstalled } from "./scratch-project.js";
import { type Shipment, versionOf } from "./shipment.js";
import { testMembers } from "./suites.js";
import { pack, type Tarball } from "./tarball.js";

/**
 * Builds and packs the packages, and proves that each works with what consumers will get beside it.
 * A rollback allows a skill with no tests, since none can be added to an old release.
 */
export async function verifyPackages(
  shipment: Shipment,
  names: readonly string[],
  scratch: string,
  { allowUntested = false } = {},
): Promise<Tarball[]> {
  if (names.length === 0) return [];
  const { root, onProgress } = shipment;
  const members = names.map((name) => shipment.workspace.members.get(name)!);
  onProgress({ stage: "build", subject: names.join(", ") });
  await buildAfresh(root, names);

  const tarballs: Tarball[] = [];
  for (const member of members) tarballs.push(await pack(root, member.folder, scratch));
  // A library's tests may use the whole repository, so only a skill's move to the scratch folder.
  const libraries = members.filter(({ skill }) => !skill);
  if (libraries.length > 0) {
    onProgress({ stage: "test", subject: "the libraries, in the repository" });
    succeeded(await testMembers(shipment.workspace, libraries), "tests_failed", "Tests fail, so nothing was changed.");
  }
  for (const member of members) {
    onProgress({ stage: "test", subject: member.name });
    const needed = neededBy(shipment.workspace, member);
    const together = tarballs.filter(({ name }) => needed.includes(name));
    const exit = await tryAsInstalled(shipment, member, together, scratch);
    if (!exit.ok)
      throw await refusal(
        shipment,
        member,
        needed.filter((name) => !names.includes(name)),
        exit,
      );
    if (exit.untested?.length && !allowUntested) throw untestedRefusal(member);
    const own = tarballs.find(({ name }) => name === member.name)!;
    own.manifest = withTestedFloors(shipment.workspace, own.manifest, exit.installedAt);
  }
  return tarballs;
}

function untestedRefusal({ name, path }: Member): SkillError {
  return new SkillError(
    "untested",
    `No test ran for ${name}, so nothing was changed. Commit one such as ${path}/skill.test.ts, or make include in the vitest config match those that it has.`,
  );
}

/** The member, what its tests use, and what those need once installed. */
function neededBy({ members }: Workspace, member: Member): string[] {
  const direct = member.skill ? member.dependencies.filter((name) => name !== BUILDER) : [];
  return [...reach([member.name, ...direct], (name) => members.get(name)!.runtimeDependencies).keys()];
}

async function refusal(
  { root, workspace, tagged }: Shipment,
  member: Member,
  others: string[],
  exit: Exit,
): Promise<Error> {
  const changed = (await readChangesets(root)).changesets.flatMap(({ releases }) => releases.map(({ name }) => name));
  const unreleased = others.filter(
    (name) => changed.includes(name) || !tagged.get(name)?.includes(versionOf(workspace.members.get(name)!)),
  );
  const failure = `${member.name} fails when it is installed with its published dependencies, so nothing was changed.`;
  if (unreleased.length === 0) return new SkillError("tests_failed", `${failure}\n${exit.report}`);
  const advice = `It may rely on unreleased changes: release ${unreleased.join(" and ")} first.`;
  return new SkillError("unreleased_dependency", `${failure} ${advice}\n${exit.report}`);
}
