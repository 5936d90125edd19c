import { resolveCommit } from "../git/git.js";
import { readWorkspace } from "../graph/workspace.js";
import { tagOf } from "../semver/tags.js";
import { readConfig } from "./next-versions.js";
import type { OnProgress } from "./progress.js";
import { openRegistry, type RegistryOptions } from "./registry.js";
import { withScratch } from "../files/scratch.js";
import { publishable, type Shipment } from "./shipment.js";
import { pack, stamp, type Tarball } from "./tarball.js";

type Publisher = Pick<Shipment, "workspace" | "registry" | "onProgress">;

/** Publishes a tarball, marked with the commit that it was built from, and returns the tag that is due. */
export async function publishTarball(
  { workspace, registry, onProgress }: Publisher,
  tarball: Tarball,
  commit: string | undefined,
): Promise<string> {
  const { name, manifest } = tarball;
  const tag = tagOf(name, manifest.version!);
  onProgress({ stage: "publish", subject: tag });
  await stamp(tarball, { gitHead: commit, repository: manifest.repository ?? actionsRepository() });
  // "restricted" is npm's default for a scope, and an error without one.
  const access = Object(manifest.publishConfig).access ?? readConfig(workspace).access;
  await registry.publish(tarball.file, access === "public" ? access : undefined);
  return tag;
}

/** Fills a throwaway registry with the packages as they were last built. It tests, commits and tags nothing. */
export async function seedRegistry(
  folder: string,
  options: RegistryOptions & { onProgress?: OnProgress },
): Promise<void> {
  const workspace = await readWorkspace(folder);
  const members = publishable(workspace);
  const registry = await openRegistry(
    workspace.root,
    members.map(({ name }) => name),
    options,
  );
  const publisher = { workspace, registry, onProgress: options.onProgress ?? (() => {}) };
  const commit = await resolveCommit(workspace.root, "HEAD");
  await withScratch(async (scratch) => {
    for (const member of members)
      await publishTarball(publisher, await pack(workspace.root, member.folder, scratch), commit);
  });
}

/** npm refuses provenance unless package.json names the repository that built it. */
function actionsRepository(): { type: string; url: string } | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return server && repository ? { type: "git", url: `git+${server}/${repository}.git` } : undefined;
}
