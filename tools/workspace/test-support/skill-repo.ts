// Small skill repos in real git, for the tests of the graph, the checks and the affected suites.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { folderWith, writeFiles } from "../../../packages/core/test-support/folder.js";

export type Files = Record<string, string>;

export const inCheckout = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const PARAMETERS = "parameters:\n  text: {type: string, description: Any text}\n";

interface SkillOptions {
  uses?: string[];
  version?: string;
  /** The rest of SKILL.yaml, from line 6 on. */
  yaml?: string;
  json?: object;
}

/** The files of the package `@team/NAME` in `skills/NAME`. */
export function skillFiles(
  name: string,
  { uses = [], version = "1.0.0", yaml = PARAMETERS, json }: SkillOptions = {},
): Files {
  const packageJson = {
    name: `@team/${name}`,
    version,
    type: "module",
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist", "SKILL.yaml"],
    dependencies: { "@skills/core": "^1.0.0", ...Object.fromEntries(uses.map((used) => [`@team/${used}`, "^1.0.0"])) },
    ...json,
  };
  const head = `name: ${name}\nversion: ${version}\ndescription: Use when testing. Do not use otherwise.\nsafety_tags: []\n`;
  return {
    [`skills/${name}/package.json`]: JSON.stringify(packageJson, null, 2),
    [`skills/${name}/SKILL.yaml`]: `${head}dependencies: [${uses.join(", ")}]\n${yaml}`,
    ...(!yaml.includes("steps:") && { [`skills/${name}/execute.js`]: `export default () => "${name}";\n` }),
  };
}

export interface SkillRepo {
  root: string;
  git(...args: string[]): string;
  write(files: Files): void;
  replace(file: string, from: string, to: string): void;
  /** Commits everything, and gives the commit these tags. */
  commit(...tags: string[]): void;
  /** Stands in for an install: links a package into the root's node_modules. */
  link(name: string, folder: string): void;
}

/** An npm workspace below the top of its git repository, in a folder whose name has a space and Chinese in it. */
export function skillRepo(files: Files, { git: withGit = true } = {}): SkillRepo {
  // A developer's own settings may sign commits or run hooks.
  vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
  const root = join(folderWith({}), "我的 skills");
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  const repo: SkillRepo = {
    root,
    git: (...args) =>
      execFileSync("git", [...identity, ...args], { cwd: root, encoding: "utf8", stdio: "pipe" }).trim(),
    write: (more) => writeFiles(root, more),
    replace: (file, from, to) => repo.write({ [file]: readFileSync(join(root, file), "utf8").replace(from, to) }),
    commit(...tags) {
      repo.git("add", "-A");
      repo.git("commit", "--allow-empty", "-m", "Change");
      for (const tag of tags) repo.git("tag", "-a", "-m", tag, tag);
    },
    link(name, folder) {
      mkdirSync(dirname(join(root, "node_modules", name)), { recursive: true });
      symlinkSync(folder, join(root, "node_modules", name), "junction");
    },
  };
  repo.write({
    "package.json": JSON.stringify({ name: "team", type: "module", workspaces: ["skills/*", "libs/*"] }),
    ".gitignore": "node_modules\ndist\n.turbo\nskills/*/README.md\nskills/*/skills\n",
    ...files,
  });
  repo.link("@skills/core", inCheckout("packages/core"));
  if (withGit) {
    repo.git("init", "-b", "main", "..");
    repo.commit();
  }
  return repo;
}

/** Each problem as `file:line code`. */
export function placesOf(problems: readonly { file?: string; line?: number; code: string }[]): string[] {
  return problems.map(({ file, line, code }) => (file ? `${file}:${line} ${code}` : code));
}
