import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SkillError } from "@skills/core";
import { type Exit, succeeded, TOKEN_VARIABLE, tryProgram } from "./programs.js";
import { registryUrl, TOOLCHAIN_SCOPE } from "./registry-url.js";
import { copyNpmSettings, scopeSources } from "./scopes.js";
import { withScratch } from "../files/scratch.js";

export interface RegistryOptions {
  /** There is no default. */
  registry: string | undefined;
  /** Default: AGENT_SKILLS_REGISTRY_TOKEN, or else npm's own login. */
  token?: string;
}

export interface Published {
  /** Every version, deprecated or not. Empty for a package that the registry does not have. */
  versions: string[];
  latest?: string;
}

interface PublishedVersion {
  /** The commit that it was built from. */
  gitHead?: string;
  deprecated?: string;
}

/** A registry, reached through npm so that the user's logins, proxies and certificates apply. */
export interface Registry {
  url: string;
  published(name: string): Promise<Published>;
  /** The packages whose given version it lacks, from a map of names to versions. It is quick for thousands. */
  lacking(versions: ReadonlyMap<string, string>): Promise<Set<string>>;
  version(name: string, version: string): Promise<PublishedVersion>;
  /** Throws if the registry says that nobody is logged in. */
  requireLogin(): Promise<void>;
  publish(tarball: string, access?: string): Promise<void>;
  deprecate(name: string, version: string, message: string): Promise<void>;
  setLatest(name: string, version: string): Promise<void>;
  /** Fetches a published tarball into an empty folder. */
  download(name: string, version: string, folder: string): Promise<Exit>;
  /** Installs the package.json in `folder`, running no scripts. */
  install(folder: string): Promise<Exit>;
}

const PACKAGES_PROBED = 3;

/** `packageNames` are the workspace's, whose scopes are then taken from this registry alone. */
export async function openRegistry(
  root: string,
  packageNames: readonly string[],
  { registry, token = process.env[TOKEN_VARIABLE] }: RegistryOptions,
): Promise<Registry> {
  if (!registry) {
    throw new SkillError(
      "no_registry",
      "Name the registry: pass --registry URL, or set registry in agent-skills.yaml.",
    );
  }
  const url = registryUrl(registry);
  const sources = await scopeSources(root, url, packageNames);
  // A scope's own setting outranks --registry, so both are given.
  const common = [
    ...Object.entries(sources).map(([scope, source]) => `--${scope}:registry=${source}`),
    "--prefer-online",
  ];
  // In the environment, the token shows in no process list or file, and npm sends it to this registry alone.
  const env = token ? { [`npm_config_${url.replace(/^https?:/, "")}:_authToken`]: token } : {};
  const loginHint = `Set ${TOKEN_VARIABLE}, or run: npm login --registry ${url}`;

  async function npm(args: string[], cwd = root): Promise<Exit> {
    const exit = await tryProgram("npm", [...common, ...args], { cwd, env });
    return token ? { ...exit, report: exit.report.replaceAll(token, "[hidden]") } : exit;
  }
  // npm's own retries take over a minute to report a registry that is down.
  const direct = [`--registry=${url}`, "--fetch-retries=0"];
  const call = (...args: string[]): Promise<Exit> => npm([...direct, ...args]);
  const viewed = new Map<string, Record<string, unknown>>();
  let confirmed: Promise<void> | undefined;

  async function change(what: string, ...args: string[]): Promise<void> {
    viewed.clear();
    succeeded(await call(...args), "registry_failed", `${url} did not ${what}. Put that right and run this again.`);
  }

  async function view(spec: string): Promise<Record<string, unknown>> {
    if (!viewed.has(spec)) viewed.set(spec, await fetchView(spec));
    return viewed.get(spec)!;
  }

  async function fetchView(spec: string): Promise<Record<string, unknown>> {
    const exit = await call("view", "--json", "--", spec);
    const code = errorCode(exit);
    if (code === "E404") return (confirmed ??= requireRegistry()).then(() => ({}));
    const failure = isRefusal(code) ? `${url} refused to show ${spec}. ${loginHint}` : `${url} cannot be reached.`;
    return Object([JSON.parse(succeeded(exit, "registry_failed", failure) || "{}")].flat()[0]);
  }

  /** A wrong path answers 404 as a new package does. Not every registry has ping or whoami, so any sign will do. */
  async function requireRegistry(): Promise<void> {
    if ([...viewed.values()].some(({ versions }) => versions)) return;
    const toolchain = sources[TOOLCHAIN_SCOPE] === url ? [`${TOOLCHAIN_SCOPE}/core`] : [];
    const views = [...toolchain, ...packageNames.slice(0, PACKAGES_PROBED)].map((name) => ["view", "--", name]);
    for (const probe of [["ping"], ["whoami"], ...views]) {
      const exit = await call("--json", ...probe);
      // With no login, npm refuses whoami without asking the registry.
      if (exit.ok || ["E401", "E403"].includes(errorCode(exit) ?? "")) return;
    }
    throw new SkillError(
      "invalid_registry",
      `${url} is not a registry: it has no ping, no whoami and none of these packages. Correct its path in --registry or agent-skills.yaml.`,
    );
  }

  async function published(name: string): Promise<Published> {
    const found = await view(name);
    return { versions: [(found.versions as string[]) ?? []].flat(), latest: Object(found["dist-tags"]).latest };
  }

  /** Of npm's commands, only `outdated` asks about many packages at once. It names the version that it found of each. */
  function outdated(versions: ReadonlyMap<string, string>): Promise<Record<string, { wanted?: string }>> {
    return withScratch(async (folder) => {
      await writeFile(join(folder, "package.json"), JSON.stringify({ dependencies: Object.fromEntries(versions) }));
      await copyNpmSettings(root, folder);
      const { stdout } = await npm([...direct, "outdated", "--json"], folder);
      return stdout.startsWith("{") ? JSON.parse(stdout) : {};
    });
  }

  return {
    url,
    published,
    async lacking(versions) {
      const found = versions.size > 1 ? await outdated(versions) : {};
      const lacked = new Set<string>();
      for (const [name, version] of versions) {
        // `outdated` is as silent about a refusal as about a missing version, so `view` must tell them apart.
        if (found[name]?.wanted !== version && !(await published(name)).versions.includes(version)) lacked.add(name);
      }
      return lacked;
    },
    async version(name, version) {
      const { gitHead, deprecated } = (await view(`${name}@${version}`)) as PublishedVersion;
      return { gitHead, deprecated };
    },
    async requireLogin() {
      // Trusted publishing logs in only as it publishes.
      if (!token && process.env.ACTIONS_ID_TOKEN_REQUEST_URL) return;
      const exit = await call("whoami", "--json");
      // Some registries have no whoami, and Verdaccio answers a bad token with no name.
      const anonymous = exit.ok
        ? !/\w/.test(exit.stdout.replace(/^(undefined|null)$/, ""))
        : isRefusal(errorCode(exit));
      if (anonymous) throw new SkillError("not_logged_in", `You are not logged in to ${url}. ${loginHint}`);
    },
    publish: (tarball, access) =>
      // Without the tag, npm refuses a version below one that was rolled back.
      change("take the package", "publish", "--tag=latest", ...(access ? [`--access=${access}`] : []), "--", tarball),
    deprecate: (name, version, message) =>
      change(`deprecate ${name}@${version}`, "deprecate", "--", `${name}@${version}`, message),
    setLatest: (name, version) =>
      change(`point latest at ${name}@${version}`, "dist-tag", "add", "--", `${name}@${version}`, "latest"),
    download: (name, version, folder) => call("pack", `--pack-destination=${folder}`, "--", `${name}@${version}`),
    install: (folder) => npm(["install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"], folder),
  };
}

function errorCode({ ok, stdout }: Exit): string | undefined {
  return ok ? undefined : /"code": *"(\w+)"/.exec(stdout)?.[1];
}

function isRefusal(code: string | undefined): boolean {
  return code === "E401" || code === "E403" || code === "ENEEDAUTH";
}
