import { declaredIn } from "../graph/declared.js";
import type { Workspace } from "../graph/workspace.js";
import { atDependency, type Finding, inPackageJson, problemAt } from "./findings.js";

/** No skill or package depends on itself, however indirectly. */
export function checkCycles({ cycles, members }: Workspace): Finding[] {
  return cycles.map((cycle) => {
    const [first, second] = [members.get(cycle[0]!)!, members.get(cycle[1]!)!];
    const declared = declaredIn(first.packageJson).find(({ target }) => target === second.name);
    const place = declared
      ? inPackageJson(first, declared.field, declared.name)
      : atDependency(first, second.skill?.manifest.name ?? second.name);
    const text = `these depend on each other: ${cycle.join(" → ")}. Remove one of the dependencies.`;
    return problemAt(place, "dependency_cycle", text);
  });
}
