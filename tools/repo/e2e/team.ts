import { join } from "node:path";
import { beforeAll, expect, inject } from "vitest";
import { ROOT } from "../prepare.js";
import { type Folder, type Ran, temporaryFolder } from "./folder.js";

export interface Packument {
  "dist-tags": { latest?: string };
  versions: Record<string, { deprecated?: string; gitHead?: string; dependencies: object; dist: { tarball: string } }>;
}

/** A team's repository, made by `init`, whose toolchain is installed from the registry. */
export interface Team extends Folder {
  scope: string;
  /** Runs `agent-skills`, and throws if it fails. */
  skills(...args: string[]): Promise<string>;
  trySkills(args: string[], env?: Record<string, string>): Promise<Ran>;
  /** Runs a command that must fail and leave git as it was, and returns what it printed. */
  refused(...args: string[]): Promise<string>;
  changeset(id: string, bumps: Record<string, string>): void;
  published(skill: string): Promise<Packument>;
  /** All that a release may change in git. */
  state(): Promise<{ head: string; tags: string[]; dirty: string }>;
}

export function createTeam(scope: string): Team {
  const { url, token } = inject("registry");
  // A killed run cannot remove its scratch folder.
  const folder = temporaryFolder({ AGENT_SKILLS_REGISTRY_TOKEN: token, TMPDIR: temporaryFolder().path });
  const command = [process.execPath, "node_modules/@skills/cli/bin/agent-skills.js"];
  beforeAll(async () => {
    await folder.run(
      process.execPath,
      join(ROOT, "packages/cli/bin/agent-skills.js"),
      "init",
      "--scope",
      scope,
      "--registry",
      url,
    );
    await folder.run("pnpm", "install", "--no-frozen-lockfile");
  });
  const team: Team = {
    ...folder,
    scope,
    skills: (...args) => folder.run(...command, ...args),
    trySkills: (args, env) => folder.attempt([...command, ...args], env),
    async refused(...args) {
      const before = await team.state();
      const { code, output } = await team.trySkills(args);
      expect({ code, output, ...(await team.state()) }).toEqual({ code: 1, output, ...before });
      return output;
    },
    changeset(id, bumps) {
      const lines = Object.entries(bumps).map(([skill, bump]) => `"${scope}/${skill}": ${bump}\n`);
      folder.write(`.changeset/${id}.md`, `---\n${lines.join("")}---\n\nThe change ${id}.\n`);
    },
    published: async (skill) => (await (await fetch(`${url}${scope}/${skill}`)).json()) as Packument,
    state: async () => ({
      head: await folder.run("git", "rev-parse", "HEAD"),
      tags: (await folder.run("git", "tag")).split("\n").filter(Boolean),
      dirty: await folder.run("git", "status", "--porcelain"),
    }),
  };
  return team;
}

/** Gives a scaffolded code skill an optional input, which is a minor change. */
export function addInput(team: Team, folder: string, name: string): void {
  const inputs = "inputs:\n  type: object\n  properties:\n";
  team.replace(`${folder}/SKILL.yaml`, inputs, `${inputs}    ${name}: {type: string, description: More}\n`);
}
