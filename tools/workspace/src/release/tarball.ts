import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { SkillError } from "@skills/core";
import { MANIFEST_NAME, type PackageJson, readPackageJson } from "@skills/core/tooling";
import { create, extract } from "tar";
import { declaredIn } from "../graph/declared.js";
import { jsonText } from "../scaffold/scaffold.js";
import { pnpm } from "./pnpm.js";
import { succeeded } from "./programs.js";
import type { Registry } from "./registry.js";

export interface Tarball {
  name: string;
  file: string;
  /** Its files, unpacked. */
  contents: string;
  manifest: PackageJson;
}

/** Packs a built package into a new folder under `scratch`. pnpm turns workspace: and catalog: into plain ranges. */
export async function pack(root: string, folder: string, scratch: string): Promise<Tarball> {
  const into = await mkdtemp(join(scratch, "pack-"));
  const file = join(into, "package.tgz");
  succeeded(await pnpm(root, ["pack", `--out=${file}`], folder), "pack_failed", `${folder} could not be packed.`);
  const tarball = await unpack(file);
  await addSkillMd(tarball, resolve(root, folder));
  const faults = [...localRanges(tarball.manifest), ...(await secretFiles(tarball.contents))];
  if (faults.length > 0) throw new SkillError("pack_failed", `${join(folder, "package.json")}: ${faults.join(" ")}`);
  return tarball;
}

/** A skill's tarball carries the SKILL.md that the build wrote, even if its `files` does not list that. */
async function addSkillMd(tarball: Tarball, folder: string): Promise<void> {
  const [built, packed] = [join(folder, "skills"), join(tarball.contents, "skills")];
  const isSkill = (await readdir(tarball.contents)).some((name) => MANIFEST_NAME.test(name));
  if (!isSkill || existsSync(packed) || !existsSync(built)) return;
  await cp(built, packed, { recursive: true });
  await stamp(tarball, {});
}

/** Fetches a published version into a new folder under `scratch`. */
export async function download(registry: Registry, name: string, version: string, scratch: string): Promise<Tarball> {
  const into = await mkdtemp(join(scratch, "pack-"));
  const failure = `${registry.url} did not serve ${name}@${version}. Put that right and run this again.`;
  succeeded(await registry.download(name, version, into), "registry_failed", failure);
  return unpack(join(into, (await readdir(into))[0]!));
}

async function unpack(file: string): Promise<Tarball> {
  const contents = join(dirname(file), "package");
  await mkdir(contents);
  await extract({ file, cwd: contents, strip: 1 });
  const manifest = readPackageJson(contents);
  return { name: manifest.name!, file, contents, manifest };
}

/** Adds fields to the packed package.json. */
export async function stamp({ file, contents, manifest }: Tarball, fields: PackageJson): Promise<void> {
  await writeFile(join(contents, "package.json"), jsonText({ ...manifest, ...fields }));
  await create({ file, cwd: contents, prefix: "package", gzip: true, portable: true }, await filesIn(contents));
}

/** Ranges that mean nothing outside this repository. */
function localRanges(manifest: PackageJson): string[] {
  return declaredIn(manifest)
    .filter(({ spec }) => /^(workspace|catalog|link|file):/.test(spec))
    .map(({ field, name, spec }) => `${field}.${name} would be published as "${spec}". Write a range such as ^1.0.0.`);
}

async function secretFiles(contents: string): Promise<string[]> {
  return (await filesIn(contents))
    .filter((path) => /(^|\/)(\.npmrc|\.env(\.local)?)$/.test(path))
    .map((path) => `files would publish ${path}, which may hold secrets. Leave it out.`);
}

/** Without the folders, whose entries some registries refuse. */
async function filesIn(folder: string, prefix = ""): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(join(folder, prefix), { withFileTypes: true })) {
    // tar reads a leading @ as "the entries of this archive".
    const path = prefix + entry.name.replace(/^@/, prefix ? "@" : "./@");
    files.push(...(entry.isDirectory() ? await filesIn(folder, `${path}/`) : [path]));
  }
  return files;
}
