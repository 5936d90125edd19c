import { existsSync } from "node:fs";
import { join } from "node:path";
import { listOf } from "@skills/core/internal";
import { readText } from "@skills/core/tooling";
import semver from "semver";
import { git } from "../git/git.js";
import type { Member } from "../graph/member.js";
import { baselineOf, type History, tagOf } from "../semver/tags.js";
import { type Finding, inPackageJson, problemAt, warningAt } from "./findings.js";

const FETCH = "Run git fetch --tags, with --unshallow in a shallow clone. In actions/checkout, set fetch-depth: 0.";

/** Says of every package that lacks the tag of its version why that may be, so that missing tags never pass silently. */
export async function checkHistory(
  packages: readonly Member[],
  { root, depth, releases }: History,
): Promise<Finding[]> {
  const untagged = packages.filter(({ name, packageJson }) => !releases.get(name)?.includes(packageJson!.version!));
  if (untagged.length === 0) return [];
  const names = (members: Member[]): string =>
    listOf(
      members.map(({ name }) => name),
      5,
    );
  if (depth === "shallow" || (depth === "full" && releases.size === 0 && (await skipsTags(root)))) {
    const clone = depth === "shallow" ? "This clone is shallow" : "This clone fetches no tags";
    return [
      { code: "missing_history", message: `${clone}, so the last release of ${names(untagged)} is unknown. ${FETCH}` },
    ];
  }

  const findings: Finding[] = [];
  const first: Member[] = [];
  for (const member of untagged) {
    const version = member.packageJson!.version!;
    const tagged = releases.get(member.name) ?? [];
    const baseline = baselineOf(version, tagged);
    const earlier = baseline ? undefined : changelogVersions(member).find((each) => semver.lt(each, version));
    if (baseline) {
      const text = `${version} has no tag, so it is compared with ${baseline}. Release it, or run git fetch --tags.`;
      findings.push(warningAt(inPackageJson(member, "version"), "untagged_version", text));
    } else if (earlier) {
      const fix = depth === "none" ? "Work in a git clone." : `${FETCH} If it was never tagged, tag its commit.`;
      const text = `CHANGELOG.md shows the release ${earlier}, but the tag ${tagOf(member.name, earlier)} is missing. ${fix}`;
      findings.push(problemAt(inPackageJson(member, "version"), "missing_history", text));
    } else if (tagged.length > 0) {
      const text = `${version} is below every release, of which the last is ${tagged.at(-1)}. Restore the version.`;
      findings.push(problemAt(inPackageJson(member, "version"), "missing_history", text));
    } else first.push(member);
  }
  if (first.length > 0) {
    const why = depth === "none" ? "This is not a git repository" : "No release tag was found";
    const message = `${why}, so these count as first releases: ${names(first)}. If they have been released, fetch their tags.`;
    findings.push({ code: "first_release", message, warning: true });
  }
  return findings;
}

async function skipsTags(root: string): Promise<boolean> {
  return (await git(root, ["config", "--get-regexp", "^remote\\..*\\.tagopt$"]).catch(() => "")).includes("--no-tags");
}

function changelogVersions({ folder }: Member): string[] {
  const file = join(folder, "CHANGELOG.md");
  const headings = existsSync(file) ? [...readText(file).matchAll(/^## +\[?v?([^\s\]]+)/gm)] : [];
  return headings.flatMap(([, version]) => semver.valid(version) ?? []);
}
