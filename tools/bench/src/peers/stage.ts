// Installs the entrants outside the workspace, and puts each one's driver beside its packages as plain JavaScript.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { CHECKOUT, run } from "../workspace/measure.js";
import { type Entrant, type Install, INSTALLS } from "./entrants.js";

export interface Stage {
  node: string;
  /** All that a measured process inherits, so that no key, proxy or tracing setting reaches it. */
  env: NodeJS.ProcessEnv;
  mock: string;
  worker: string;
  folderOf(entrant: Entrant): string;
  driverOf(entrant: Entrant): string;
}

const NO_TELEMETRY = { MASTRA_TELEMETRY_DISABLED: "1", MASTRA_OFFLINE: "1", OPENAI_AGENTS_DISABLE_TRACING: "1" };

export function prepareStage(root: string, node: string, entrants: readonly Entrant[]): Stage {
  const stage: Stage = {
    node,
    env: { PATH: [dirname(node), "/usr/bin", "/bin"].join(delimiter), ...NO_TELEMETRY },
    mock: join(root, "mock.mjs"),
    worker: join(root, "worker.mjs"),
    folderOf: ({ install }) => join(root, install),
    driverOf: ({ install, driver }) => join(root, install, `${driver}.mjs`),
  };
  for (const name of new Set(entrants.map(({ install }) => install))) install(name, join(root, name), node);
  compile("mock/server.ts", stage.mock);
  compile("worker/main.ts", stage.worker);
  for (const entrant of entrants) if (entrant.driver) compile(`drivers/${entrant.driver}.ts`, stage.driverOf(entrant));
  return stage;
}

/** Packages stay imports, so each is loaded as it was installed. */
function compile(source: string, outfile: string): void {
  const entryPoints = [fileURLToPath(new URL(source, import.meta.url))];
  buildSync({ entryPoints, outfile, bundle: true, packages: "external", format: "esm", platform: "node" });
}

/** A peer's install is kept for the next run. Ours is made afresh. */
function install(name: Install, folder: string, node: string): void {
  const wanted = INSTALLS[name];
  const stamp = join(folder, "installed.json");
  if (!Array.isArray(wanted) && existsSync(stamp) && readFileSync(stamp, "utf8") === JSON.stringify(wanted)) return;
  console.error(`Installing ${name} in ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  // Code mode names one exact version of `ai` as its peer, which is older than the current one.
  const overrides = name === "ai-code" ? { ai: "$ai" } : {};
  const dependencies = Array.isArray(wanted) ? {} : wanted;
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module", dependencies, overrides }));
  const tarballs = Array.isArray(wanted) ? pack(wanted, folder) : [];
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", ...tarballs], {
    cwd: folder,
    env: { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH },
    stdio: ["ignore", "ignore", "inherit"],
  });
  writeFileSync(stamp, JSON.stringify(wanted));
}

/** With all of ours that they depend on, so that npm asks no registry for one. */
function pack(names: readonly string[], folder: string): string[] {
  run(CHECKOUT, ["turbo", "run", "build", ...names.map((name) => `--filter=${name}`)]);
  run(CHECKOUT, ["pnpm", ...names.map((name) => `--filter-prod=${name}...`), "pack", "--pack-destination", folder]);
  return readdirSync(folder).flatMap((file) => (file.endsWith(".tgz") ? `./${file}` : []));
}
