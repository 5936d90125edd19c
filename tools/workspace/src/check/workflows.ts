import { isSkill, type Manifest } from "@skills/core";
import { checkWorkflow, issueText, messageOf, suggest } from "@skills/core/internal";
import { importPackage, packageOf } from "@skills/core/tooling";
import type { SkillMember } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { atDependency, type Finding, inManifest, problemAt } from "./findings.js";

type Callee = Pick<Manifest, "inputs" | "output">;
export type Supplied = (name: string) => Promise<Callee | undefined>;

/** What is wired into each step fits that step's inputs. */
export async function checkWorkflows(workspace: Workspace, supplied?: Supplied): Promise<Finding[]> {
  const findings: Finding[] = [];
  const broken = new Set(workspace.problems.map(({ skill }) => skill));
  for (const member of workspace.skills.values()) {
    const { manifest } = member.skill;
    const names = new Set(manifest.steps?.map(({ skill }) => skill));
    const callable = new Map<string, { skill: Callee }>();
    for (const name of names) {
      try {
        if (!broken.has(name)) callable.set(name, { skill: await calleeOf(workspace, member, name, supplied) });
      } catch (error) {
        findings.push(problemAt(atDependency(member, name), "missing_dependency", messageOf(error)));
      }
    }
    if (names.size === 0 || callable.size < names.size) continue;
    for (const issue of checkWorkflow(manifest, callable)) {
      const text = `${issueText(issue)} Change the wiring, or the contract on either side.`;
      findings.push(problemAt(inManifest(member, ...issue.path), "invalid_plan", text));
    }
  }
  return findings;
}

/** A neighbour's contract is read from its source. An installed skill is imported, as the build would import it. */
async function calleeOf(workspace: Workspace, member: SkillMember, name: string, supplied?: Supplied): Promise<Callee> {
  const neighbour = workspace.skills.get(name);
  if (neighbour) return neighbour.skill.manifest;

  const owner = member.packageJson ? member : { packageJson: workspace.packageJson, folder: workspace.root };
  const { dependencies, devDependencies } = owner.packageJson ?? {};
  const listed = packageOf({ dependencies: { ...devDependencies, ...dependencies } }, name)?.name;
  if (!listed) {
    const hosted = await supplied?.(name);
    if (hosted) return hosted;
    const fix = `Add its package to the dependencies in package.json.${suggest(name, workspace.skills.keys())}`;
    throw new Error(`a step calls ${name}, but there is no such skill. ${fix}`);
  }
  const exported = await importPackage(listed, owner.folder).catch(() => undefined);
  if (isSkill(exported)) return exported;
  throw new Error(`a step calls ${name}, but ${listed} did not load as a skill. Run ${workspace.manager} install.`);
}
