import { installedFolder, type PackageJson, readPackageJson } from "@skills/core/tooling";
import semver from "semver";
import { declaredIn } from "../graph/declared.js";
import type { Workspace } from "../graph/workspace.js";
import { movedSpec } from "./ranges.js";

/**
 * A packed package.json whose ranges on workspace packages start at the versions installed beside it for its tests.
 * It may use what those added, and nothing shows that it works with less.
 */
export function withTestedFloors({ members }: Workspace, packed: PackageJson, installedAt: string): PackageJson {
  const raised = structuredClone(packed);
  for (const declared of declaredIn(packed)) {
    const { field, name, target, range } = declared;
    if (field === "devDependencies" || !members.has(target) || !semver.validRange(range)) continue;
    const folder = installedFolder(name, installedAt);
    const tested = folder && readPackageJson(folder).version;
    if (tested && semver.satisfies(tested, range) && semver.gt(tested, semver.minVersion(range)!))
      Object(raised[field])[name] = movedSpec(declared, tested);
  }
  return raised;
}
