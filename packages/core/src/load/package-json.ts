import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import validRange from "semver/ranges/valid.js";
import { messageOf } from "../errors.js";
import { problemsError } from "../problem.js";
import { readText } from "./text-file.js";

export interface PackageJson {
  name?: string;
  version?: string;
  keywords?: string[];
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  [field: string]: unknown;
}

export function readPackageJson(folder: string): PackageJson {
  const file = join(folder, "package.json");
  const text = readText(file);
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw problemsError([
      { code: "invalid_file", file, message: `${file}: this is not valid JSON. ${messageOf(error)}` },
    ]);
  }
}

/**
 * The package behind a dependency: `web_search` is `@any-scope/web-search`. An unscoped package is never taken,
 * because a host's tool named `redis` does not mean the npm library of that name.
 */
export function packageOf(
  packageJson: PackageJson | undefined,
  dependency: string,
): { name: string; range?: string; optional: boolean } | undefined {
  const suffix = `/${dependency.replaceAll("_", "-")}`;
  const { dependencies, peerDependencies, peerDependenciesMeta } = packageJson ?? {};
  const optional = Object.entries(peerDependencies ?? {}).filter(([each]) => peerDependenciesMeta?.[each]?.optional);
  const [name, spec] =
    [...Object.entries(dependencies ?? {}), ...optional].find(([each]) => each.endsWith(suffix)) ?? [];
  const range = String(spec).replace(/^workspace:/, "");
  return name ? { name, range: validRange(range) ? range : undefined, optional: !dependencies?.[name] } : undefined;
}

/** The default export of a package, as installed for `folder`. */
export async function importPackage(name: string, folder: string): Promise<unknown> {
  const entry = createRequire(resolve(folder, "package.json")).resolve(name);
  return (await import(/* webpackIgnore: true */ /* @vite-ignore */ pathToFileURL(entry).href)).default;
}
