// A version that leaves its dependents' ranges must take them along, or the workspace would no longer install.
import semver from "semver";
import { type Declared, declaredIn } from "../graph/declared.js";
import type { Member } from "../graph/member.js";
import { packageJsonAt } from "../semver/manifest-at.js";
import { tagOf } from "../semver/tags.js";
import { changesetEdit, FOLLOW_PREFIX } from "./changeset-files.js";
import { type Draft, withPackageChange } from "./edits.js";
import { type Shipment, versionOf } from "./shipment.js";

export function admits({ range }: Pick<Declared, "range">, version: string): boolean {
  // `workspace:^` and its like follow whatever the workspace holds.
  return !semver.validRange(range) || semver.satisfies(version, range);
}

/** The same kind of range, from another version. */
export function movedSpec({ spec, range }: Declared, version: string): string {
  const sign = semver.valid(range) ? "" : range.startsWith("~") ? "~" : "^";
  return spec.slice(0, -range.length) + sign + version;
}

export function setSpec(draft: Draft, file: string, { field, name }: Declared, spec: string): void {
  draft.rewrite(file, (text) => withPackageChange(text, (json) => void (Object(json[field])[name] = spec)));
}

/**
 * Moves each range that would not admit the new `versions`. A released dependent that is not among them gets a
 * changeset, unless its range is back at what it was released with. Returns the dependents that got one.
 */
export async function moveRanges(shipment: Shipment, draft: Draft, versions: Map<string, string>): Promise<string[]> {
  const { workspace } = shipment;
  const followers = new Set<string>();
  for (const member of [undefined, ...workspace.members.values()]) {
    const file = member ? `${member.path}/package.json` : "package.json";
    for (const declared of declaredIn(member ? member.packageJson : workspace.packageJson)) {
      const version = versions.get(declared.target);
      if (!version || admits(declared, version)) continue;
      const released = member && (await asReleased(shipment, member, declared));
      const isBack = released && admits(released, version);
      setSpec(draft, file, declared, isBack ? released.spec : movedSpec(declared, version));
      if (!released || versions.has(member.name)) continue;

      const id = `${FOLLOW_PREFIX}${member.name}--${declared.target}`.replaceAll("@", "").replaceAll("/", "-");
      const needsRelease = !isBack && declared.field !== "devDependencies";
      const releases = needsRelease ? [{ name: member.name, type: "patch" as const }] : [];
      const edit = changesetEdit({ id, releases, summary: `Use ${tagOf(declared.target, version)}.` });
      if (needsRelease || (isBack && draft.read(edit.path))) draft.put(edit);
      if (needsRelease) followers.add(member.name);
    }
  }
  return [...followers];
}

async function asReleased({ root, tagged }: Shipment, member: Member, now: Declared): Promise<Declared | undefined> {
  if (!tagged.get(member.name)?.includes(versionOf(member))) return undefined;
  const packageJson = await packageJsonAt(root, tagOf(member.name, versionOf(member)), member.path);
  return declaredIn(packageJson).find(({ field, name }) => field === now.field && name === now.name) ?? now;
}
