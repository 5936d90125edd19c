import { changedFiles, seesFiles } from "../git/files.js";
import { git, historyOf, resolveCommit } from "../git/git.js";
import { chainTo, reach } from "../graph/walk.js";
import type { Workspace } from "../graph/workspace.js";
import type { Cause } from "./causes.js";
import type { FindNeighbours } from "./routing.js";

export interface AffectedOptions {
  /** A branch, tag or commit. Changes count from where HEAD's history and its history part. */
  since: string;
  /** Globs of files that affect nothing, relative to the root. */
  ignore?: readonly string[];
  /** Asked only if a text that requests are routed by has changed. Without it, no routing neighbours are listed. */
  neighbours?: FindNeighbours;
}

export interface AffectedPackage {
  name: string;
  path: string;
  /** From a changed file, through each dependency on the way, to this member. */
  chain: string[];
  /** The chain as one line. */
  why: string;
  /** Only its routing cases may come out otherwise. It needs no build, and its suite need not run. */
  routingOnly?: true;
}

export interface Affected {
  /** The commit that was compared with. Without one everything is affected, and `warning` says why. */
  base?: string;
  warning?: string;
  /** Each after those that it depends on. */
  packages: AffectedPackage[];
  /** The skills whose routing cases may come out otherwise, by their own names. */
  routing: string[] | "all";
}

/** The members whose tests a change may alter, counting what is committed, staged, unstaged or new. */
export async function affected(workspace: Workspace, { since, ...options }: AffectedOptions): Promise<Affected> {
  const { root } = workspace;
  const [tracked, commit] = await Promise.all([seesFiles(root), resolveCommit(root, since)]);
  const base = tracked && commit && (await git(root, ["merge-base", commit, "HEAD"]).catch(() => "")).trim();
  if (base) {
    // It brings a YAML parser for lockfiles.
    const [changed, { causesOf }] = await Promise.all([changedFiles(root, base), import("./causes.js")]);
    const causes = await causesOf(workspace, base, changed, options);
    return { base, packages: spread(workspace, causes), routing: routingOf(workspace, causes) };
  }

  const fault = commit ? `${since} and HEAD have no commit in common` : `There is no commit "${since}"`;
  const [reason, fix] = {
    none: ["git does not track this folder", "Run git init, and commit."],
    shallow: [`${fault} in this shallow clone`, "Run git fetch --unshallow. In actions/checkout, set fetch-depth: 0."],
    full: [fault, "Check the name, or fetch it."],
  }[tracked ? await historyOf(root) : "none"];
  return {
    warning: `${reason}, so everything counts as affected. ${fix}`,
    packages: spread(workspace, [{ reaches: "everything", chain: ["no base commit"] }]),
    routing: "all",
  };
}

function routingOf({ members }: Workspace, causes: readonly Cause[]): Affected["routing"] {
  if (causes.some((cause) => !("member" in cause))) return "all";
  const names = causes.flatMap((cause) =>
    cause.reaches === "its routing" ? (members.get(cause.member)!.skill?.manifest.name ?? []) : [],
  );
  return [...new Set(names)].sort();
}

/** Follows causes through the graph. Each member gets the shortest chain, and a shared file only if it has no other. */
function spread({ members }: Pick<Workspace, "members">, causes: readonly Cause[]): AffectedPackage[] {
  const chainsOf = (reaches: Cause["reaches"]): Map<string, string[]> =>
    new Map(
      causes
        .toReversed()
        .flatMap((cause) => (cause.reaches === reaches && "member" in cause ? [[cause.member, cause.chain]] : [])),
    );
  const [routed, own, spreading] = [chainsOf("its routing"), chainsOf("its own suite"), chainsOf("its dependents")];
  const shared = causes.find(({ reaches }) => reaches === "everything")?.chain;
  const reached = reach(spreading.keys(), (name) => members.get(name)!.dependents);

  return [...members.values()].flatMap(({ name, path }) => {
    const names = chainTo(reached, name);
    const start = reached.has(name) ? spreading.get(names[0]!) : (own.get(name) ?? shared);
    if (!start && !routed.has(name)) return [];
    const chain = [...(start ?? routed.get(name)!), ...names];
    return { name, path, chain, why: chain.join(" → "), ...(!start && { routingOnly: true as const }) };
  });
}
