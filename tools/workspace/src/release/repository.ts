import { posix } from "node:path";
import { SkillError } from "@skills/core";
import { listOf } from "@skills/core/internal";
import { isBuiltFile } from "../build/output.js";
import { createOwnerLookup } from "../files/paths.js";
import { git, gitList, historyOf, resolveCommit } from "../git/git.js";
import type { Workspace } from "../graph/workspace.js";

const FALLBACK_IDENTITY = ["-c", "user.name=agent-skills", "-c", "user.email=agent-skills@localhost"];

/** Throws unless everything but the build's output is committed, in a clone that has its whole history. */
export async function requireCleanClone({ root, members }: Workspace): Promise<void> {
  const history = await historyOf(root);
  if (history === "none")
    throw new SkillError("no_history", `${root} is not in a git repository. Run git init, and commit.`);
  if (history === "shallow") {
    throw new SkillError(
      "no_history",
      "This clone is shallow, so releases are hidden. Run git fetch --unshallow --tags.",
    );
  }
  // git status gives its paths from the top of the repository.
  const [prefix, entries] = await Promise.all([
    git(root, ["rev-parse", "--show-prefix"]),
    gitList(root, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"]),
  ]);
  const ownerOf = createOwnerLookup(members.values());
  const dirty = entries
    .map((entry) => posix.relative(`/${prefix.trim()}`, `/${entry.slice(3)}`))
    .filter((file) => !isBuiltFile(ownerOf(file), file));
  if (dirty.length === 0) return;
  throw new SkillError("dirty_tree", `There are uncommitted changes. Commit or stash them first: ${listOf(dirty)}.`);
}

export async function headOf(root: string): Promise<string> {
  return (await resolveCommit(root, "HEAD"))!;
}

/** Commits these paths and no others. The user's hooks run. */
export async function commit(root: string, paths: readonly string[], message: string): Promise<void> {
  await git(root, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], paths.join("\0") + "\0");
  await git(root, [...(await identity(root)), "commit", "--quiet", "--only", "--file=-", "--", ...paths], message);
}

/** Annotated, because `git push --follow-tags` takes no others. */
export async function createTag(root: string, tag: string, target: string): Promise<void> {
  await git(root, [...(await identity(root)), "tag", "--annotate", `--message=${tag}`, "--", tag, target]);
}

function identity(root: string): Promise<string[]> {
  return git(root, ["var", "GIT_COMMITTER_IDENT"]).then(
    () => [],
    () => FALLBACK_IDENTITY,
  );
}
