import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { SkillError } from "@skills/core";
import { succeeded, tryProgram } from "../release/programs.js";
import { isPublicRegistry, registryUrl, TOOLCHAIN_SCOPE } from "../release/registry-url.js";
import { configuredRegistry } from "../release/scopes.js";
import { projectFiles } from "./project-files.js";
import { type Scaffold, type ScaffoldFile, writeScaffold } from "./scaffold.js";
import { toolchainRange } from "./toolchain.js";

interface InitOptions {
  scope?: string;
  registry?: string;
  /** The version of the running command. */
  cliVersion?: string;
}

interface InitPlan extends Scaffold {
  scope: string;
  /** Where each scope is installed from. */
  sources: Record<string, string>;
}

/** With no registry named, installs go here and fail, rather than find a stranger's packages on public npm. */
const LOCAL_REGISTRY = "http://127.0.0.1:4873/";
const LINE_FILES = [".gitignore", ".npmrc"];

export async function planInit(folder: string, options: InitOptions = {}): Promise<InitPlan> {
  const root = resolve(folder);
  const scope = (options.scope ?? TOOLCHAIN_SCOPE).replace(/^@?/, "@");
  if (!/^@[a-z0-9][a-z0-9._-]*$/.test(scope)) {
    throw new SkillError("invalid_options", `The scope is "${scope}", but must be lowercase, such as @acme.`);
  }
  const registry = options.registry === undefined ? undefined : registryUrl(options.registry);
  const near = existsSync(root) ? root : ".";
  const toolchain = [await configuredRegistry(near, TOOLCHAIN_SCOPE), registry].find(
    (url) => url && !isPublicRegistry(url),
  );
  const sources = {
    [scope]: registry ?? (await configuredRegistry(near, scope)) ?? LOCAL_REGISTRY,
    [TOOLCHAIN_SCOPE]: toolchain ?? LOCAL_REGISTRY,
  };
  const cliRange = options.cliVersion ? `^${options.cliVersion}` : toolchainRange("@skills/cli");
  const files = besideExisting(root, projectFiles({ scope, registry, sources, cliRange }));
  return { root, scope, sources, files };
}

/** Writes the files, and makes the folder a git repository unless it is in one. */
export async function applyInit(plan: InitPlan): Promise<void> {
  await writeScaffold(plan);
  const options = { cwd: plan.root };
  if ((await tryProgram("git", ["rev-parse", "--git-dir"], options)).ok) return;
  const exit = await tryProgram("git", ["init", "--initial-branch=main"], options);
  succeeded(exit, "git_failed", "The files are written, but git init failed.");
}

/** What is left to write. A README is kept, lists gain their missing lines, and any other difference is refused. */
function besideExisting(root: string, wanted: Record<string, string>): ScaffoldFile[] {
  const files: ScaffoldFile[] = [];
  const clashes: string[] = [];
  for (const [path, text] of Object.entries(wanted)) {
    const existing = existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : undefined;
    if (existing === undefined) files.push({ path, text });
    else if (LINE_FILES.includes(path)) {
      const lines = existing.split(/\r?\n/);
      const missing = text.split("\n").filter((line) => line && !lines.includes(line));
      const start = lines.at(-1) === "" ? "" : "\n";
      if (missing.length > 0) files.push({ path, text: `${start}${missing.join("\n")}\n`, append: true });
    } else if (existing !== text && path !== "README.md") clashes.push(path);
  }
  if (clashes.length === 0) return files;
  throw new SkillError(
    "already_exists",
    `${root} already has its own ${clashes.join(", ")}, so nothing was written. Name a new folder: agent-skills init FOLDER.`,
  );
}
