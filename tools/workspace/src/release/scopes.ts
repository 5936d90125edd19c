import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { SkillError } from "@skills/core";
import { tryProgram } from "./programs.js";
import { isPublicRegistry, registryUrl, scopeOf, TOOLCHAIN_SCOPE } from "./registry-url.js";

/** The registry that npm's settings give a scope of its own, if any. */
export async function configuredRegistry(folder: string, scope: string): Promise<string | undefined> {
  const value = (await tryProgram("npm", ["config", "get", `${scope}:registry`], { cwd: folder })).stdout.trim();
  return /^https?:/.test(value) ? registryUrl(value) : undefined;
}

/**
 * Where each scope lives. The team's scopes are on the named registry, and so is the toolchain
 * unless it is installed from another. Everything else comes from the user's usual registry.
 */
export async function scopeSources(
  root: string,
  url: string,
  packageNames: readonly string[],
): Promise<Record<string, string>> {
  const sources = Object.fromEntries(packageNames.flatMap((name) => scopeOf(name) ?? []).map((scope) => [scope, url]));
  const toolchain = sources[TOOLCHAIN_SCOPE] ?? (await configuredRegistry(root, TOOLCHAIN_SCOPE)) ?? url;
  if (isPublicRegistry(toolchain)) {
    throw new SkillError(
      "invalid_registry",
      `${TOOLCHAIN_SCOPE} on ${toolchain} belongs to someone else. Name a registry of your own, ` +
        `or use your own scope and set ${TOOLCHAIN_SCOPE}:registry in .npmrc to where the toolchain is published.`,
    );
  }
  return { ...sources, [TOOLCHAIN_SCOPE]: toolchain };
}

/** So that npm has the repository's logins, proxies and certificates in another folder too. */
export async function copyNpmSettings(root: string, folder: string): Promise<void> {
  if (existsSync(join(root, ".npmrc"))) await cp(join(root, ".npmrc"), join(folder, ".npmrc"));
}
