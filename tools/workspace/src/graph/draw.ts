import type { Graph, GraphNode } from "./describe.js";

/** A tree under each member that nothing uses. A branch is drawn once, and after that marked `(above)`. */
export function treeOf({ nodes }: Graph): string {
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const drawn = new Set<string>();
  const lines: string[] = [];
  function draw(node: GraphNode, lead: string, indent: string): void {
    const again = drawn.has(node.name) && node.dependencies.length > 0;
    lines.push(`${lead}${labelOf(node)}${node.kind === "workflow" ? " (workflow)" : ""}${again ? " (above)" : ""}`);
    drawn.add(node.name);
    for (const [at, name] of again ? [] : node.dependencies.entries()) {
      const last = at === node.dependencies.length - 1;
      draw(byName.get(name)!, indent + (last ? "└─ " : "├─ "), indent + (last ? "   " : "│  "));
    }
  }
  // Members in a cycle all have dependents, so they come last.
  const tops = nodes.filter(({ dependents }) => dependents.length === 0).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const node of [...tops, ...nodes.toReversed()]) if (!drawn.has(node.name)) draw(node, "", "");
  return lines.join("\n");
}

const SHAPES = { skill: ["(", ")"], workflow: ["[[", "]]"], package: ["[", "]"] };

export function mermaidOf({ nodes }: Graph): string {
  const ids = new Map(nodes.map(({ name }, at) => [name, `n${at}`]));
  const boxes = nodes.map((node) => {
    const [open, close] = SHAPES[node.kind];
    const label = labelOf(node).replace(/["#<>`]/g, (sign) => `#${sign.charCodeAt(0)};`);
    return `${ids.get(node.name)}${open}"${label}"${close}`;
  });
  const arrows = nodes.flatMap(({ name, dependencies }) =>
    dependencies.map((used) => `${ids.get(name)} --> ${ids.get(used)}`),
  );
  return ["flowchart TD", ...boxes, ...arrows].join("\n  ");
}

export function reuseText({ reuse: { skills, reused, shared, share } }: Graph): string {
  return `Reused: ${reused} of ${skills} skills (${Math.round(share * 100)}%), and ${shared} by two or more others.`;
}

function labelOf({ name, version }: GraphNode): string {
  return version ? `${name} ${version}` : name;
}
