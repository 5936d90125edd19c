import { distance } from "fastest-levenshtein";

/** Up to three names that `wanted` may be a slip for, closest first. */
export function nearestNames(wanted: string, names: Iterable<string>): string[] {
  const target = simplify(wanted.slice(0, 100));
  return [...names]
    .map((name) => {
      const simple = simplify(name);
      const overlaps =
        Math.min(simple.length, target.length) > 2 && (simple.includes(target) || target.includes(simple));
      const gap = distance(target, simple) / Math.max(target.length, simple.length, 1);
      return { name, gap: overlaps ? Math.min(gap, 0.4) : gap };
    })
    .filter(({ gap }) => gap <= 0.5)
    .sort((a, b) => a.gap - b.gap)
    .filter(({ gap }, _, [best]) => gap <= best!.gap + 0.15)
    .slice(0, 3)
    .map(({ name }) => name);
}

/** ` Did you mean a or b?`, or nothing. */
export function suggest(wanted: string, names: Iterable<string>): string {
  const nearest = nearestNames(wanted, names);
  return nearest.length > 0 ? ` Did you mean ${nearest.join(" or ")}?` : "";
}

function simplify(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}
