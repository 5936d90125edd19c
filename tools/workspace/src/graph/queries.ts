import { posix } from "node:path";
import { SkillError } from "@skills/core";
import { suggest } from "@skills/core/internal";
import type { Member } from "./member.js";
import { reach } from "./walk.js";
import type { Workspace } from "./workspace.js";

/** The member that a user means by `web_search`, `web-search`, `@skills/web-search` or its folder. It throws if none. */
export function findMember({ members, skills }: Workspace, wanted: string): Member {
  const path = posix.normalize(wanted.replaceAll("\\", "/")).replace(/\/$/, "");
  const member =
    members.get(wanted) ??
    skills.get(wanted.replaceAll("-", "_")) ??
    [...members.values()].find((each) => each.path === path || each.name.endsWith(`/${wanted.replaceAll("_", "-")}`));
  if (member) return member;
  const names = [...members.values()].map(({ name, skill }) => skill?.manifest.name ?? name);
  throw new SkillError("not_found", `There is no skill or package "${wanted}" here.${suggest(wanted, names)}`);
}

/** The members that need one directly, once installed. */
export function usersOf({ members }: Workspace, name: string): string[] {
  return members.get(name)!.dependents.filter((each) => members.get(each)!.runtimeDependencies.includes(name));
}

/** The members that need one once installed, directly or through others, nearest first. */
export function dependentsOf(workspace: Workspace, name: string): Member[] {
  const reached = reach([name], (used) => usersOf(workspace, used));
  return [...reached.keys()].slice(1).map((each) => workspace.members.get(each)!);
}

/** The skills and workflows that a change to a member reaches, as a sentence for its changelog. Empty if there are none. */
export function impactOf(workspace: Workspace, name: string): string {
  const manifests = dependentsOf(workspace, name).flatMap(({ skill }) => skill?.manifest ?? []);
  const groups = Object.entries({
    skill: manifests.filter(({ steps }) => !steps),
    workflow: manifests.filter(({ steps }) => steps),
  }).flatMap(([noun, group]) => {
    const names = group.map((manifest) => manifest.name).sort();
    return names.length > 0 ? `the ${noun}${names.length > 1 ? "s" : ""} ${names.join(", ")}` : [];
  });
  return groups.length > 0 ? `Affects ${groups.join(" and ")}.` : "";
}
