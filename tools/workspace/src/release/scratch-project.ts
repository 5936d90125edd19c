// A folder outside the repository where a tarball is installed as a consumer would, so no workspace link can help it.
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, realpath, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { MANIFEST_NAME, readYaml } from "@skills/core/tooling";
import { filesAt } from "../git/files.js";
import { gitList } from "../git/git.js";
import { declaredIn } from "../graph/declared.js";
import type { Member } from "../graph/member.js";
import { createOwnerLookup } from "../files/paths.js";
import type { Workspace } from "../graph/workspace.js";
import { jsonText } from "../scaffold/scaffold.js";
import { type Exit, tryProgram } from "./programs.js";
import { scopeOf, TOOLCHAIN_SCOPE } from "./registry-url.js";
import { copyNpmSettings } from "./scopes.js";
import type { Shipment } from "./shipment.js";
import { testMembers, type Trial } from "./suites.js";
import type { Tarball } from "./tarball.js";
import { treeAt } from "./tree.js";

/** Every skill's devDependency, which no test needs. */
export const BUILDER = "@skills/workspace";

/** Imports the package, and has the runtime check a skill's ranges and steps against what is installed. */
const LOAD_SCRIPT = `
  const [name, folder] = process.argv.slice(1);
  await import(name);
  const { problems } = folder ? await (await import("@skills/core")).loadSkills(folder) : { problems: [] };
  for (const { message } of problems) console.error(message);
  process.exit(problems.length > 0 ? 1 : 0);`;

interface InstalledTrial extends Trial {
  /** The folder where the package was installed, among its dependencies. */
  installedAt: string;
}

/**
 * `tarballs` holds the member's own and any that go out with it. All else comes from the registries.
 * Its tests are those in the working tree, or those at `tag`.
 */
export async function tryAsInstalled(
  shipment: Shipment,
  member: Member,
  tarballs: readonly Tarball[],
  scratch: string,
  tag?: string,
): Promise<InstalledTrial> {
  const project = join(await realpath(await mkdtemp(join(scratch, "try-"))), "project");
  await mkdir(project);
  const trial = await tryIn(project, shipment, member, tarballs, tag);
  return { ...trial, installedAt: join(project, "node_modules", member.name) };
}

async function tryIn(
  project: string,
  { root, workspace, registry }: Shipment,
  member: Member,
  tarballs: readonly Tarball[],
  tag?: string,
): Promise<Trial> {
  const own = tarballs.find(({ name }) => name === member.name)!;
  // A published skill is one even while its manifest in the working tree cannot be read.
  const isSkill = Boolean(member.skill) || (await readdir(own.contents)).some((file) => MANIFEST_NAME.test(file));
  if (isSkill) {
    await copySources(workspace, tag ? undefined : member, project);
    if (tag) await copyTagged(root, tag, member, project);
    await cp(own.contents, join(project, member.path), { recursive: true });
    await lendTestTools(workspace, member, dirname(project));
  }
  await copyNpmSettings(root, project);

  const forTests = declaredIn(isSkill ? own.manifest : undefined).filter(
    ({ field, name }) => field === "devDependencies" && name !== BUILDER && isOurs(workspace, name),
  );
  const dependencies = Object.fromEntries([
    ...forTests.map(({ name, spec }) => [name, spec]),
    ...tarballs.map(({ name, file }) => [name, `file:${file}`]),
  ]);
  await writeFile(join(project, "package.json"), jsonText({ private: true, type: "module", dependencies }));
  const fetched = await registry.install(project);
  const installed = fetched.ok ? ((await runAllowedBuilds(root, project)) ?? fetched) : fetched;
  const { exports, main } = own.manifest;
  if (!installed.ok || !(main || typeof exports === "string" || Object(exports)["."] || isSkill)) return installed;

  const load = ["--input-type=module", "--eval", LOAD_SCRIPT, "--", member.name, ...(isSkill ? [member.path] : [])];
  const loaded = await tryProgram(process.execPath, load, { cwd: project });
  return loaded.ok && isSkill ? testMembers({ ...workspace, root: project }, [member]) : loaded;
}

/** Runs only the install scripts that the repository lets pnpm run, and only now that the token is out of reach. */
async function runAllowedBuilds(root: string, project: string): Promise<Exit | undefined> {
  const { allowBuilds } = Object(readYaml(join(root, "pnpm-workspace.yaml")).value);
  const names = Object.keys(Object(allowBuilds)).filter(
    (name) => allowBuilds[name] === true && existsSync(join(project, "node_modules", name)),
  );
  return names.length > 0 ? tryProgram("npm", ["rebuild", "--", ...names], { cwd: project }) : undefined;
}

/** The skill's own files, and those of no package: the test runner's settings and any shared fixtures. */
async function copySources({ root, members }: Workspace, member: Member | undefined, project: string): Promise<void> {
  const ownerOf = createOwnerLookup(members.values());
  for (const file of await gitList(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"])) {
    if ((ownerOf(file) ?? member) !== member || !existsSync(join(root, file))) continue;
    await cp(join(root, file), join(project, file), { recursive: true, verbatimSymlinks: true });
  }
}

async function copyTagged(root: string, tag: string, member: Member, project: string): Promise<void> {
  const { path, files } = await treeAt(root, tag, member);
  const names = [...files.keys()];
  const contents = await filesAt(
    root,
    tag,
    names.map((name) => `${path}/${name}`),
  );
  for (const [at, name] of names.entries()) {
    const file = join(project, member.path, name);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, contents[at]!);
  }
}

/** Third-party devDependencies are linked in one folder up, where whatever the tarball installs hides them. */
async function lendTestTools(workspace: Workspace, member: Member, outer: string): Promise<void> {
  for (const { folder, packageJson } of [member, { ...workspace, folder: workspace.root }]) {
    for (const name of Object.keys(packageJson?.devDependencies ?? {})) {
      const [installed, link] = [join(folder, "node_modules", name), join(outer, "node_modules", name)];
      if (isOurs(workspace, name) || !existsSync(installed) || existsSync(link)) continue;
      await mkdir(dirname(link), { recursive: true });
      await symlink(await realpath(installed), link, "junction");
    }
  }
}

function isOurs({ members }: Workspace, name: string): boolean {
  return members.has(name) || scopeOf(name) === TOOLCHAIN_SCOPE;
}
