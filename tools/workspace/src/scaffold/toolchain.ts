import { createRequire } from "node:module";
import { dirname } from "node:path";
import { readPackageJson } from "@skills/core/tooling";

/** What a new project installs. A test keeps these equal to the versions that the toolchain is built with. */
export const TOOL_VERSIONS = { pnpm: "12.31.0", turbo: "^2.11.0", vitest: "^4.1.0", "@types/node": "^20.19.0" };

export const NODE_RANGE = ">=20.19";

/** Where a package is installed for this one, which may name itself. */
export function toolchainFolder(name: "@skills/workspace" | "@skills/core"): string {
  return dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

/** The range of a toolchain package: from the running version, or from 1.0.0 for one that this package cannot see. */
export function toolchainRange(name: string): string {
  const visible = name === "@skills/workspace" || name === "@skills/core";
  return `^${visible ? readPackageJson(toolchainFolder(name)).version : "1.0.0"}`;
}
