import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { installedFolder } from "@skills/core/tooling";
import { type Affected, affected, type AffectedOptions, type AffectedPackage } from "../affected/affected.js";
import { seesFiles } from "../git/files.js";
import { historyOf } from "../git/git.js";
import { declaredIn } from "../graph/declared.js";
import { reach } from "../graph/walk.js";
import type { Workspace } from "../graph/workspace.js";

interface TaskOptions extends Pick<AffectedOptions, "ignore" | "neighbours"> {
  /** Leaves out what no change since this commit affects. */
  since?: string;
  /** Leaves out the members that are not in one of these folders, which are relative to the root. */
  within?: readonly string[];
  /** Whether to run suites after the build. */
  test: boolean;
}

export interface TaskPlan {
  warning?: string;
  /** turbo restores from its cache what has not changed. `direct` builds everything in `build`, one by one. */
  builder: "turbo" | "direct";
  /** The chosen packages and all that they need, each after its dependencies. */
  build: string[];
  suites: Pick<AffectedPackage, "name" | "path" | "why">[];
  /** The skills whose routing cases should run. That is left to the caller, as the shortlist lives above this package. */
  routing: Affected["routing"];
}

/** What to build, and which suites to run. */
export async function planTasks(workspace: Workspace, options: TaskOptions): Promise<TaskPlan> {
  const { since, ignore, neighbours, within, test } = options;
  const { root, members, packagePaths } = workspace;
  // In a folder that an outer repository ignores, turbo hashes no file, and would always answer from its cache.
  const hashable = Promise.all([historyOf(root), seesFiles(root)]).then(
    ([history, seen]) => history === "none" || seen,
  );
  const { packages, warning, routing } =
    since === undefined ? everythingIn(workspace) : await affected(workspace, { since, ignore, neighbours });
  const chosen = packages.filter(
    ({ path, routingOnly }) =>
      !routingOnly && (within?.some((folder) => folder === "." || `${path}/`.startsWith(`${folder}/`)) ?? true),
  );
  // A test outside every member runs with any suite, and may import what the root depends on.
  const shared = test && chosen.length > 0 ? declaredIn(workspace.packageJson).map(({ target }) => target) : [];
  const needed = reach(
    [...chosen.map(({ name }) => name), ...shared.filter((name) => members.has(name))],
    (name) => members.get(name)!.dependencies,
  );
  const build = [...members.values()].filter(
    ({ name, packageJson, skill }) => needed.has(name) && packageJson && (skill || Object(packageJson.scripts).build),
  );

  // turbo knows only workspace packages, and passes over one with no build script in silence.
  const listed = new Set(packagePaths);
  const turbo =
    ["turbo.json", "turbo.jsonc"].some((file) => existsSync(join(root, file))) &&
    installedFolder("turbo", root) &&
    // turbo finds no packages behind a byte-order mark.
    !startsWithMark(join(root, "pnpm-workspace.yaml")) &&
    build.every(({ path, packageJson }) => listed.has(path) && Object(packageJson!.scripts).build) &&
    (await hashable);
  return {
    warning,
    builder: turbo ? "turbo" : "direct",
    build: build.map(({ name }) => name),
    suites: test ? chosen.map(({ name, path, why }) => ({ name, path, why })) : [],
    routing: test ? routing : [],
  };
}

function everythingIn({ members }: Workspace): Affected {
  const packages = [...members.values()].map(({ name, path }) => ({ name, path, chain: [], why: "every suite" }));
  return { packages, routing: "all" };
}

function startsWithMark(file: string): boolean {
  return existsSync(file) && readFileSync(file, "utf8").startsWith("\ufeff");
}
