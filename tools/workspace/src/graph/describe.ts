import { usersOf } from "./queries.js";
import type { Workspace } from "./workspace.js";

export interface GraphNode {
  name: string;
  version?: string;
  kind: "skill" | "workflow" | "package";
  path: string;
  /** What it needs once installed, and what needs it in that way. */
  dependencies: string[];
  dependents: string[];
}

export interface Graph {
  /** Each after those that it depends on. */
  nodes: GraphNode[];
  /** A skill is `reused` when another skill or workflow calls it, and `shared` when two or more do. */
  reuse: { skills: number; reused: number; shared: number; share: number };
  cycles: string[][];
}

/** The workspace as plain data. devDependencies are left out, because every skill has the same ones. */
export function describeGraph(workspace: Workspace): Graph {
  const { members, skills, cycles } = workspace;
  const nodes = [...members.values()].map(({ name, path, packageJson, skill, runtimeDependencies }): GraphNode => ({
    name,
    version: skill?.manifest.version ?? packageJson?.version,
    kind: skill ? (skill.manifest.steps ? "workflow" : "skill") : "package",
    path,
    dependencies: runtimeDependencies,
    dependents: usersOf(workspace, name),
  }));
  const callers = [...skills.values()].map(
    ({ name }) => usersOf(workspace, name).filter((user) => members.get(user)!.skill).length,
  );
  const [reused, shared] = [1, 2].map((least) => callers.filter((count) => count >= least).length) as [number, number];
  return { nodes, reuse: { skills: skills.size, reused, shared, share: reused / (skills.size || 1) }, cycles };
}
