import type { GraphNode } from "@skills/server/studio";

/** The workspace's graph, with each skill and tool under the name that manifests know it by. */
export async function packagesOf(): Promise<GraphNode[]> {
  const [{ readWorkspace }, { describeGraph }] = await Promise.all([
    import("@skills/workspace"),
    import("@skills/workspace/internal"),
  ]);
  // Plain folders are left out, since the runtime has read those already.
  const workspace = await readWorkspace(".", { skills: [], cache: true });
  const names = new Map<string, string>();
  for (const { skill } of workspace.skills.values()) {
    for (const [name, itsPackage] of Object.entries(skill.packages)) names.set(itsPackage, name);
  }
  for (const [name, member] of workspace.skills) names.set(member.name, name);
  const nameOf = (member: string): string => names.get(member) ?? member;
  return describeGraph(workspace).nodes.map(({ name, kind, version, dependencies }) => ({
    name: nameOf(name),
    kind: kind === "package" && names.has(name) ? "tool" : kind,
    version,
    dependencies: dependencies.map(nameOf),
  }));
}
