import { writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { type Manifest, SkillError } from "@skills/core";
import { INSTRUCTIONS_FOLDER, messageOf } from "@skills/core/internal";
import { MANIFEST_NAME, type PackageJson, readSkillFolder } from "@skills/core/tooling";
import { fileAt, textAt } from "../git/files.js";
import { gitList, resolveCommit } from "../git/git.js";
import type { Member } from "../graph/member.js";
import { withScratch } from "../files/scratch.js";

const CODE_OR_PROMPT = /^(execute\.m?[jt]s|prompt\.md)$/i;

type Located = Pick<Member, "name" | "path">;

/** The package.json of a folder at a commit or tag. Undefined if there was none that can be read. */
export async function packageJsonAt(root: string, revision: string, path: string): Promise<PackageJson | undefined> {
  try {
    return JSON.parse((await textAt(root, revision, `${path}/package.json`)) ?? "");
  } catch {
    return undefined;
  }
}

/** Where a package was at a commit or tag, for it may have moved since. */
export async function pathAt(root: string, revision: string, { name, path }: Located): Promise<string | undefined> {
  if ((await packageJsonAt(root, revision, path))?.name === name) return path;
  // git grep knows no --end-of-options, so it is given the commit's id. It fails when nothing matches.
  const commit = await resolveCommit(root, revision);
  if (!commit) return undefined;
  const hits = await gitList(root, ["grep", "-z", "-l", "-F", "-e", JSON.stringify(name), commit, "--"]).catch(
    () => [],
  );
  for (const hit of hits.filter((each) => each.endsWith("/package.json"))) {
    const candidate = posix.dirname(hit.slice(commit.length + 1));
    if ((await packageJsonAt(root, revision, candidate))?.name === name) return candidate;
  }
  return undefined;
}

/** A skill's manifest at a commit or tag, read as the runtime would read it. It throws if it cannot be. */
export async function manifestAt(root: string, revision: string, member: Located): Promise<Manifest> {
  const path = await pathAt(root, revision, member);
  if (!path) throw new SkillError("not_found", `${revision} holds no package named ${member.name}.`);
  const names = await gitList(root, ["ls-tree", "-z", "--name-only", "--end-of-options", revision, "--", `${path}/`]);
  return withScratch(async (scratch) => {
    try {
      for (const name of names.map((each) => posix.basename(each))) {
        // Of the code and the prompt, only their presence shapes a manifest. An empty prompt would be refused.
        if (CODE_OR_PROMPT.test(name)) await writeFile(join(scratch, name), "present");
        if (name === INSTRUCTIONS_FOLDER && !names.some((each) => CODE_OR_PROMPT.test(posix.basename(each))))
          await writeFile(join(scratch, "execute.js"), "");
        if (name !== "package.json" && !MANIFEST_NAME.test(name)) continue;
        await writeFile(join(scratch, name), (await fileAt(root, revision, `${path}/${name}`)) ?? "");
      }
      return (await readSkillFolder(scratch)).manifest;
    } catch (error) {
      throw new SkillError("invalid_skill", messageOf(error).replaceAll(scratch, `${revision}:${path}`));
    }
  });
}
