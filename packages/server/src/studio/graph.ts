import type { Listing } from "@skills/core";
import { messageOf, packagedSkillsOf } from "@skills/core/internal";
import { kindOf } from "./catalogue.js";
import type { StudioOptions } from "./options.js";
import type { GraphNode, GraphView } from "./views.js";

/** A large workspace takes seconds to read, so it is read again only once a skill has changed, or if it failed. */
const graphs = new WeakMap<readonly Listing[], GraphView>();

export async function graph({ runtime, packages }: StudioOptions): Promise<GraphView> {
  const listings = runtime.list({ safety: "open" });
  const view = graphs.get(listings) ?? (await joined(listings, packages));
  if (!view.warning) graphs.set(listings, view);
  return view;
}

/** The loaded skills and their tools, which every project has, with the packages of a workspace. */
async function joined(listings: readonly Listing[], packages: StudioOptions["packages"]): Promise<GraphView> {
  const nodes = new Map<string, GraphNode>();
  function add(node: GraphNode): void {
    const known = nodes.get(node.name);
    const dependencies = [...new Set([...(known?.dependencies ?? []), ...node.dependencies])];
    nodes.set(node.name, { ...node, ...known, dependencies: dependencies.filter((name) => name !== node.name) });
  }
  const skills = new Set(listings.map(({ skill }) => skill));
  for (const skill of skills) {
    add({ name: skill.name, kind: kindOf(skill), version: skill.version, dependencies: [...skill.dependencies] });
    for (const inner of packagedSkillsOf(skill)) skills.add(inner);
  }
  let warning: string | undefined;
  try {
    for (const node of (await packages?.()) ?? []) add(node);
  } catch (error) {
    warning = messageOf(error);
  }
  for (const name of [...nodes.values()].flatMap(({ dependencies }) => dependencies)) {
    if (!nodes.has(name)) add({ name, kind: "tool", dependencies: [] });
  }
  return { nodes: [...nodes.values()].sort((a, b) => (a.name < b.name ? -1 : 1)), warning };
}
