import type { Release } from "@skills/workspace/shipping";
import { columns, section } from "./layout.js";

export function filesText(files: readonly { path: string }[], dryRun: boolean): string[] {
  if (files.length === 0) return ["Every file is there already."];
  return section(
    dryRun ? "Would write:" : "Wrote:",
    files.map(({ path }) => path),
  );
}

export function followersText(followers: readonly string[]): string[] {
  return followers.map(
    (name) => `The range in ${name} moves too. It gets a changeset, and needs a release of its own.`,
  );
}

export function releaseText({ registry, releases, missingTags, edits, followers }: Release, dryRun: boolean): string {
  if (releases.length + missingTags.length === 0)
    return "There is nothing to release. Record a change with agent-skills change SKILL.";
  const rows = [
    ...missingTags.map(({ tag }) => [`  ${tag}`, "", "only its tag was missing"]),
    ...releases.map(({ name, from, version, publish, changes }) => [
      `  ${name}@${version}`,
      [from && `from ${from}`, !publish && "not published"].filter(Boolean).join(", "),
      changes.map((text) => text.split("\n")[0]).join(" "),
    ]),
  ];
  const published = releases.some(({ publish }) => publish);
  const [would, did] = published
    ? [`Would release to ${registry}:`, `Released to ${registry}:`]
    : ["Would record:", "Recorded:"];
  const files = edits.map(({ kind, path }) => `  ${kind} ${path}`);
  const ending = dryRun ? (files.length > 0 ? ["Would commit:", ...files] : []) : ["Share it: git push --follow-tags"];
  return [dryRun ? would : did, ...columns(rows), ...followersText(followers), ...ending].join("\n");
}
