import type { PackageJson } from "@skills/core/tooling";

export const DEPENDENCY_FIELDS = [
  "dependencies",
  "optionalDependencies",
  "peerDependencies",
  "devDependencies",
] as const;

/** One line of a package.json's dependencies. */
export interface Declared {
  field: (typeof DEPENDENCY_FIELDS)[number];
  /** What the code imports. */
  name: string;
  spec: string;
  /** The package behind it, which differs from `name` under an alias such as `npm:other@^1.0.0`. */
  target: string;
  /** The spec without `workspace:` or an alias. */
  range: string;
}

export function declaredIn(packageJson: PackageJson | undefined): Declared[] {
  return DEPENDENCY_FIELDS.flatMap((field) =>
    Object.entries(Object(packageJson?.[field])).map(([name, spec]) => ({
      field,
      name,
      spec: String(spec),
      ...splitSpec(name, String(spec)),
    })),
  );
}

export function splitSpec(name: string, spec: string): Pick<Declared, "target" | "range"> {
  const [, target = name, range = ""] = /^(?:(?:workspace|npm):(?:(@?[^@]+)@)?)?(.*)$/s.exec(spec)!;
  return { target, range };
}
