import { inject } from "vitest";
import { temporaryFolder } from "./folder.js";

/** The repository's own pnpm is 12. */
export const MANAGERS = { npm: ["npm"], "pnpm 12": ["pnpm"], "pnpm 10": ["npx", "--yes", "pnpm@10"] };

export interface Consumer {
  install(): Promise<void>;
  /** Runs the first command for its own package manager among those that a rollback printed. */
  follow(advice: string): Promise<void>;
  /** Runs the skill that it depends on. */
  call(input: object): Promise<unknown>;
}

/** A project that depends on one skill. Only the two scopes come from the test's registry. */
export function createConsumer(manager: keyof typeof MANAGERS, name: string, range: string): Consumer {
  const folder = temporaryFolder({ CI: "" });
  const scopes = ["@skills", name.split("/")[0]];
  const program = manager.split(" ")[0];
  folder.write("package.json", JSON.stringify({ private: true, dependencies: { [name]: range } }));
  folder.write(".npmrc", scopes.map((scope) => `${scope}:registry=${inject("registry").url}\n`).join(""));
  folder.write(
    "pnpm-workspace.yaml",
    `minimumReleaseAgeExclude: ${JSON.stringify(scopes.map((scope) => `${scope}/*`))}\n`,
  );
  return {
    install: async () => void (await folder.run(...MANAGERS[manager], "install")),
    async follow(advice) {
      const [, args] = new RegExp(`^  ${program} (.*)$`, "m").exec(advice)!;
      await folder.run(...MANAGERS[manager], ...args!.split(" "));
    },
    async call(input) {
      const script = `import skill from "${name}"; console.log(JSON.stringify((await skill.run(${JSON.stringify(input)})).output));`;
      return JSON.parse(await folder.run(process.execPath, "--input-type=module", "--eval", script));
    },
  };
}
