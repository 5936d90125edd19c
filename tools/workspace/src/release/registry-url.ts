import { SkillError } from "@skills/core";

/** The scope of the toolchain. On the public registries it belongs to someone else. */
export const TOOLCHAIN_SCOPE = "@skills";

const PUBLIC_HOST = /(^|\.)(npmjs\.(org|com)|yarnpkg\.com|npmmirror\.com)\.?$/;

/** The address with one final slash, which is how npm looks up its token. An error never repeats what was given. */
export function registryUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new SkillError("invalid_registry", "The registry must be a URL such as https://npm.example.com.");
  }
  if (url.username || url.password || url.search) {
    throw new SkillError(
      "invalid_registry",
      "The registry's URL must hold no password or query. Put the token in AGENT_SKILLS_REGISTRY_TOKEN.",
    );
  }
  return url.origin + url.pathname.replace(/\/*$/, "/");
}

export function isPublicRegistry(url: string): boolean {
  return PUBLIC_HOST.test(new URL(url).hostname);
}

export function scopeOf(packageName: string): string | undefined {
  return /^(@[^/]+)\//.exec(packageName)?.[1];
}
