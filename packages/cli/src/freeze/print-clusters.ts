import { clip } from "@skills/core/internal";
import type { Cluster, Recommendation } from "@skills/insights";

export function clustersText({ requests, distinct, clusters, unclustered }: Recommendation, limit: number): string {
  function section(title: string, shown: Cluster[]): string[] {
    const more = shown.length > limit ? [`  …and ${shown.length - limit} more. See --limit or --json.`] : [];
    return shown.length > 0 ? ["", title, ...shown.slice(0, limit).flatMap(clusterLines), ...more] : [];
  }
  return [
    `Requests: ${requests} (${distinct} distinct). Clusters: ${clusters.length}. In no cluster: ${unclustered}.`,
    ...section(
      "Covered:",
      clusters.filter(({ skills }) => skills.length > 0),
    ),
    ...section(
      "No skill covers:",
      clusters.filter(({ skills }) => skills.length === 0),
    ),
  ].join("\n");
}

function clusterLines({ id, label, size, skills, nearest, otherTools, samples, members }: Cluster): string[] {
  const served = skills.length > 0 ? ` → ${skills.join(", ")}` : nearest ? `; nearest: ${nearest}` : "";
  const tools = otherTools.length > 0 ? `; the log also calls ${otherTools.join(", ")}` : "";
  return [
    `  ${id}. ${label} (${size})${served}${tools}`,
    ...(members ?? samples).map((text) => `       ${clip(text, 110)}`),
  ];
}
