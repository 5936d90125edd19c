import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Problem } from "@skills/core";
import { findSkillFolders, openFolderCache } from "@skills/core/tooling";
import { declaredIn } from "./declared.js";
import { type Layout, readLayout } from "./layout.js";
import { type Member, readMember, type SkillMember } from "./member.js";
import { pathFrom } from "../files/paths.js";
import { sortGraph } from "./walk.js";

export interface WorkspaceOptions {
  /** Where skill folders are, besides the workspace's packages. Default: `skills`, if it exists. */
  skills?: readonly string[];
  /** Whether to keep parsed manifests on disk, so that the next read parses only those that changed. */
  cache?: boolean;
}

export interface Workspace extends Layout {
  /** Absolute. */
  root: string;
  /** By name, each after those that it depends on. */
  members: ReadonlyMap<string, Member>;
  /** The members that are skills, by the skill's own name. */
  skills: ReadonlyMap<string, SkillMember>;
  /** Each as `[a, b, a]`. */
  cycles: string[][];
  /** What could not be read, and names that are taken twice. */
  problems: Problem[];
}

/** Reads a repo's packages and skill folders, and runs none of their code. It throws only for a broken root file. */
export async function readWorkspace(folder: string, options: WorkspaceOptions = {}): Promise<Workspace> {
  const root = realpathSync(folder);
  const layout = readLayout(root);
  const skillRoots = options.skills ?? (existsSync(join(root, "skills")) ? ["skills"] : []);
  const found = skillRoots.map((path) => findSkillFolders(resolve(root, path)));
  const skillListings = new Map(
    found.flatMap(({ folders, listings }) => folders.map((each) => [pathFrom(root, each), listings.get(each)])),
  );

  const cache = options.cache ? openFolderCache(root, "members", import.meta.url) : undefined;
  const problems = found.flatMap((each) => each.problems);
  const members = new Map<string, Member>();
  const skills = new Map<string, SkillMember>();
  for (const path of [...new Set([...(layout.packagePaths ?? []), ...skillListings.keys()])].sort()) {
    const { member, problems: unread } = await readMember(root, path, skillListings.get(path), cache?.read);
    problems.push(...unread);
    const skillName = member.skill?.manifest.name;
    const rival = members.get(member.name) ?? skills.get(skillName ?? "");
    if (rival) problems.push(nameTaken(member, rival));
    // A second holder of a name stays in under its path, so that its files still have an owner.
    if (members.has(member.name)) member.name = path;
    members.set(member.name, member);
    if (skillName && !rival) skills.set(skillName, member as SkillMember);
  }
  cache?.save();

  for (const member of members.values()) link(member, members, skills);
  const { order, cycles } = sortGraph(members.keys(), (name) => members.get(name)!.dependencies);
  const ordered = new Map(order.map((name) => [name, members.get(name)!]));
  return { ...layout, root, members: ordered, skills, cycles, problems };
}

function link(member: Member, members: Workspace["members"], skills: Workspace["skills"]): void {
  const declared = declaredIn(member.packageJson).filter(({ target }) => members.get(target)?.packageJson);
  // The runtime joins a skill to its neighbour by name, whether or not package.json says so.
  const called = (member.skill?.manifest.dependencies ?? []).flatMap((name) =>
    member.skill!.packages[name] ? [] : ((skills.get(name) ?? plainFolder(members.get(name)))?.name ?? []),
  );
  const shipped = declared.filter(({ field }) => field !== "devDependencies");
  member.runtimeDependencies = [...new Set([...shipped.map(({ target }) => target), ...called])];
  member.dependencies = [...new Set([...member.runtimeDependencies, ...declared.map(({ target }) => target)])];
  for (const name of member.dependencies) members.get(name)!.dependents.push(member.name);
}

/** A plain folder keeps its dependents even while its manifest is broken. */
function plainFolder(member: Member | undefined): Member | undefined {
  return member?.packageJson ? undefined : member;
}

function nameTaken(member: Member, rival: Member): Problem {
  const file = member.skill?.file ?? join(member.folder, "package.json");
  const name = member.name === rival.name ? member.name : member.skill!.manifest.name;
  return { code: "duplicate_skill", file, message: `${file}: the name ${name} is taken by ${rival.path}. Rename one.` };
}
