import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CHECKOUT, run } from "./measure.js";
import { filesOf, type Generated } from "./skills.js";

const manifestOf = (folder: string): Record<string, string> =>
  JSON.parse(readFileSync(join(CHECKOUT, folder, "package.json"), "utf8"));

/** Writes, installs and commits a pnpm workspace of skills, each with a release tag. It uses this checkout's packages. */
export function createRepo(root: string, skills: readonly Generated[]): void {
  const link = (folder: string): string => `link:${join(CHECKOUT, folder)}`;
  const devDependencies = {
    "@skills/workspace": link("tools/workspace"),
    turbo: manifestOf("node_modules/turbo").version,
    vitest: manifestOf("node_modules/vitest").version,
  };
  const tasks = {
    build: { dependsOn: ["^build"], outputs: ["dist/**"] },
    test: { dependsOn: ["build"], cache: false },
  };
  const files: Record<string, string> = {
    "package.json": JSON.stringify({
      name: "bench",
      type: "module",
      packageManager: manifestOf(".").packageManager,
      devDependencies,
    }),
    "pnpm-workspace.yaml": JSON.stringify({
      packages: ["skills/*/*"],
      overrides: { "@skills/core": link("packages/core") },
    }),
    "turbo.json": JSON.stringify({ tasks }),
    "vitest.config.js": 'export default { test: { pool: "threads", server: { deps: { external: [/\\/dist\\//] } } } };',
    ".gitignore": "node_modules\ndist\n.turbo\nREADME.md\nSKILL.md\n",
  };
  for (const skill of skills) {
    for (const [name, text] of Object.entries(filesOf(skill))) files[`${skill.path}/${name}`] = text;
  }
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  run(root, ["pnpm", "install", "--no-frozen-lockfile"]);
  run(root, ["git", "init"]);
  run(root, ["git", "add", "."]);
  run(root, ["git", "-c", "user.name=bench", "-c", "user.email=bench@example.org", "commit", "-qm", "Add skills"]);
  const tags = skills.map((skill) => `create refs/tags/${skill.package}@1.0.0 HEAD\n`);
  run(root, ["git", "update-ref", "--stdin"], tags.join(""));
}
