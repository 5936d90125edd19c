import picomatch from "picomatch";
import type { Member } from "../graph/member.js";

/** One row of the layering, top first. A member may use its own row and those below. */
export interface Layer {
  /** Globs of folders, relative to the root. */
  folders: readonly string[];
  /** When given, the only other members that this row may use. */
  only?: readonly string[];
}

export interface Layering {
  /** Whether the layers leave a member out. With no layers, none is. */
  omits(member: Member): boolean;
  /** Why one member may not use another, or undefined if it may. */
  objection(from: Member, to: Member): string | undefined;
}

export function createLayering(layers: readonly Layer[]): Layering {
  const matcherOf = (globs: readonly string[]): ((path: string) => boolean) => picomatch([...globs]);
  const rows = layers.map(({ folders, only }) => ({
    holds: matcherOf(folders),
    only,
    allows: only && matcherOf(only),
  }));
  const rowOf = ({ path }: Member): number => rows.findIndex(({ holds }) => holds(path));
  const fix = "Move the shared part down, or have it handed in. The layers are in agent-skills.yaml.";
  return {
    omits: (member) => rows.length > 0 && rowOf(member) < 0,
    objection(from, to) {
      const [own, other] = [rowOf(from), rowOf(to)];
      if (own < 0 || own === other) return undefined;
      if (other >= 0 && other < own) return `${from.path} may not use ${to.path}, which is in a higher layer. ${fix}`;
      const { only, allows } = rows[own]!;
      if (!allows || allows(to.path)) return undefined;
      return `${from.path} may use only ${only!.join(", ") || "its own layer"}, and not ${to.path}. ${fix}`;
    },
  };
}
