import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TOOLCHAIN_SCOPE } from "../release/registry-url.js";
import { jsonText, linesText } from "./scaffold.js";
import { toolchainFolder, NODE_RANGE, TOOL_VERSIONS, toolchainRange } from "./toolchain.js";

interface ProjectChoices {
  scope: string;
  /** Where releases go, if the team has said. */
  registry?: string;
  /** Where each scope is installed from. */
  sources: Record<string, string>;
  cliRange: string;
}

export const INSTALL_COMMAND = `npx -y pnpm@${TOOL_VERSIONS.pnpm} install`;

/** The GitHub Actions workflows, by path. They are the same in every repository, the toolchain's own included. */
export function workflowFiles(): Record<string, string> {
  const folder = join(toolchainFolder("@skills/workspace"), "templates/workflows");
  return Object.fromEntries(
    readdirSync(folder).map((name) => [`.github/workflows/${name}`, readFileSync(join(folder, name), "utf8")]),
  );
}

/** The files of a team's repository, by path. */
export function projectFiles({ scope, registry, sources, cliRange }: ProjectChoices): Record<string, string> {
  return {
    "package.json": jsonText({
      // `new` takes the scope from this name.
      name: `${scope}/skills-repository`,
      private: true,
      type: "module",
      scripts: { start: "agent-skills", test: "agent-skills test" },
      devDependencies: {
        "@skills/cli": cliRange,
        "@skills/core": toolchainRange("@skills/core"),
        ...TOOL_VERSIONS,
      },
      engines: { node: NODE_RANGE },
      packageManager: `pnpm@${TOOL_VERSIONS.pnpm}`,
    }),
    "pnpm-workspace.yaml": linesText(
      "packages:",
      "  - skills/*/*",
      "",
      "# pnpm would otherwise hide a release, or a rollback, for its first 24 hours.",
      "minimumReleaseAgeExclude:",
      ...[...new Set([TOOLCHAIN_SCOPE, scope])].map((each) => `  - "${each}/*"`),
      "",
      "allowBuilds:",
      "  esbuild: false",
      "  pnpm: true",
    ),
    ".npmrc": linesText(...Object.entries(sources).map(([each, url]) => `${each}:registry=${url}`)),
    "agent-skills.yaml": linesText(
      "# Where `release` and `rollback` publish. The token belongs in AGENT_SKILLS_REGISTRY_TOKEN.",
      registry ? `registry: ${JSON.stringify(registry)}` : "# registry: https://npm.example.com",
    ),
    "turbo.json": jsonText({
      tasks: {
        build: {
          dependsOn: ["^build"],
          inputs: ["$TURBO_DEFAULT$", "!**/*.test.ts", "!**/*.spec.ts", "!CHANGELOG.md", "!eval.yaml"],
          outputs: ["dist/**", "skills/**"],
        },
      },
    }),
    "vitest.config.js": linesText(
      'import { defineConfig } from "vitest/config";',
      "",
      "export default defineConfig({",
      "  test: {",
      '    include: ["skills/**/*.{test,spec}.?(c|m)[jt]s"],',
      '    pool: "threads",',
      "    testTimeout: 30_000,",
      "    // Skills run as built, the way that users load them.",
      "    server: { deps: { external: [/\\/dist\\//] } },",
      "  },",
      "});",
    ),
    "tsconfig.json": jsonText({
      compilerOptions: { target: "es2023", module: "nodenext", types: ["node"], strict: true, noEmit: true },
      include: ["skills"],
    }),
    ".changeset/config.json": jsonText({ access: "restricted", baseBranch: "main" }),
    ".gitignore": linesText(
      ..."node_modules/ dist/ .turbo/ .agent-skills/ .env *.tgz".split(" "),
      "# The build writes each skill's README and SKILL.md from its contract.",
      "skills/*/*/README.md",
      "skills/*/*/skills/",
    ),
    "README.md": linesText(
      `# ${scope} skills`,
      "",
      "```sh",
      INSTALL_COMMAND,
      "npm start -- new text/greet     # a skill with its tests",
      "npm test",
      "npm start -- eval --update      # record how requests are routed, for the tests to guard",
      "npm start -- release greet      # after committing",
      "npm start -- change greet       # record each later change, for the next release",
      "```",
    ),
    ...workflowFiles(),
  };
}
