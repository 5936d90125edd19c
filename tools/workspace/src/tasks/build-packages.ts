import type { Problem } from "@skills/core";
import { problemsOf } from "@skills/core/internal";
import type { Member } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import type { TaskPlan } from "./plan.js";
import { type OnOutput, runTool } from "./run-tool.js";
import { buildWithTurbo } from "./turbo.js";

/** Builds a plan's packages, and returns why any did not build. */
export function buildPackages(workspace: Workspace, plan: TaskPlan, onOutput?: OnOutput): Promise<Problem[]> {
  const members = plan.build.map((name) => workspace.members.get(name)!);
  return (plan.builder === "turbo" ? withTurbo : oneByOne)(workspace, members, onOutput);
}

async function withTurbo(workspace: Workspace, members: Member[], onOutput?: OnOutput): Promise<Problem[]> {
  const passed = await buildWithTurbo(workspace, members, onOutput);
  return passed ? [] : [{ code: "build_failed", message: "turbo could not build every package. Its output says why." }];
}

async function oneByOne({ root, manager }: Workspace, members: Member[], onOutput?: OnOutput): Promise<Problem[]> {
  const problems: Problem[] = [];
  const unbuilt = new Set<string>();
  for (const { name, folder, skill, dependencies } of members) {
    unbuilt.add(name);
    if (dependencies.some((each) => unbuilt.has(each))) continue;
    try {
      if (skill) await (await import("../build/build-skill.js")).buildSkill(folder);
      else {
        // On Windows a package manager is a .cmd file, which only a shell can start.
        const { passed } = await runTool(`${manager} run build`, [], { root, folder, onOutput, shell: true });
        if (!passed) throw new Error("its build script failed. Its output says why.");
      }
      unbuilt.delete(name);
    } catch (error) {
      problems.push(...problemsOf(error, folder));
    }
  }
  return problems;
}
