import { problemsOf } from "@skills/core/internal";
import { packageOf, readText, readYaml } from "@skills/core/tooling";
import { checkPackage } from "../build/check-package.js";
import type { Member, SkillMember } from "../graph/member.js";
import type { Workspace } from "../graph/workspace.js";
import { atDependency, type Finding, inManifest, inPackageJson, problemAt, warningAt } from "./findings.js";
import type { Layering } from "./layers.js";

/** Each skill's package can be built and published. Reading the folder has already compared its two versions. */
export function* checkPackages(workspace: Workspace): Generator<Finding> {
  const listed = workspace.packagePaths && new Set(workspace.packagePaths);
  for (const member of packagedSkills(workspace)) {
    yield* publishingFaults(member);
    if (listed && !listed.has(member.path)) {
      const where =
        workspace.manager === "pnpm" ? "packages in pnpm-workspace.yaml" : "workspaces in the root's package.json";
      yield problemAt(
        inPackageJson(member),
        "invalid_skill",
        `${member.path} is not in the workspace. Add it to ${where}.`,
      );
    }
  }
}

/** SKILL.yaml and package.json agree on what a skill calls. */
export function* checkDependencies(workspace: Workspace, layering: Layering): Generator<Finding> {
  const libraries = [...workspace.members.values()].filter(({ skill, packageJson }) => packageJson && !skill);
  for (const member of packagedSkills(workspace)) {
    yield* dependencyFaults(workspace, member);
    yield* unlistedTools(
      member,
      libraries.filter((library) => !layering.objection(member, library)),
    );
  }
}

export function checkSafetyTags(workspace: Workspace): Finding[] {
  const text = "safety_tags is not stated. List what the skill may do, such as [network], or write safety_tags: [].";
  return packagedSkills(workspace)
    .filter(({ skill }) => !skill.manifest.safety_tags)
    .map((member) => problemAt(inManifest(member, "name"), "invalid_skill", text));
}

function packagedSkills({ skills }: Workspace): SkillMember[] {
  return [...skills.values()].filter(({ packageJson }) => packageJson);
}

/** The builder's own rules, each of which starts with the name of its field. */
function publishingFaults(member: SkillMember): Finding[] {
  try {
    checkPackage(member.skill);
    return [];
  } catch (error) {
    return problemsOf(error, member.folder).map(({ code, file, message }) => {
      const text = message.slice(`${file}: `.length);
      return problemAt(inPackageJson(member, text.split(" ")[0]!), code, text);
    });
  }
}

function* dependencyFaults({ members, skills, manager }: Workspace, member: SkillMember): Generator<Finding> {
  const { manifest, packages, file } = member.skill;
  for (const name of manifest.dependencies) {
    const neighbour = skills.get(name);
    if (!neighbour || packages[name]) continue;
    const range = `${manager === "pnpm" ? "workspace:" : ""}^${neighbour.skill.manifest.version}`;
    const fix = neighbour.packageJson
      ? `Add "${neighbour.name}": "${range}" to its dependencies.`
      : `Give ${neighbour.path} a package.json, and list it.`;
    const text = `${manifest.name} calls ${name}, which its package.json does not list. ${fix}`;
    yield problemAt(atDependency(member, name), "missing_dependency", text);
  }
  for (const name of Object.keys(member.packageJson!.dependencies ?? {})) {
    const skill = members.get(name)?.skill?.manifest.name;
    if (!skill || manifest.dependencies.includes(skill)) continue;
    const text = `${name} is a skill that SKILL.yaml does not list. Add ${skill} to its dependencies, or remove this line.`;
    yield problemAt(inPackageJson(member, "dependencies", name), "invalid_skill", text);
  }
  // The manifest that was read holds package.json's ranges in place of its own, so only the file shows these.
  const mayHaveRange = manifest.dependencies.length > 0 && readText(file).includes("@");
  const written: unknown[] = mayHaveRange ? (Object(readYaml(file).value).dependencies ?? []) : [];
  for (const [at, entry] of written.entries()) {
    const [name = "", range] = String(entry).split("@");
    if (!range) continue;
    const text = `${entry} has a range, but a package keeps its ranges in package.json. Write only ${name} here.`;
    yield problemAt(inManifest(member, "dependencies", at), "invalid_range", text);
  }
}

/** A host may supply any tool, so this is only a warning. */
function* unlistedTools(member: SkillMember, libraries: readonly Member[]): Generator<Finding> {
  const { manifest, packages } = member.skill;
  const available = { dependencies: Object.fromEntries(libraries.map(({ name }) => [name, ""])) };
  for (const name of manifest.dependencies) {
    const library = packages[name] ? undefined : packageOf(available, name);
    if (!library) continue;
    const text = `every host must supply the tool ${name}. To bring it along, add ${library.name} to the dependencies in package.json.`;
    yield warningAt(atDependency(member, name), "missing_dependency", text);
  }
}
