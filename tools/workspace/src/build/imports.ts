import { isSkill } from "@skills/core";
import { messageOf, problemsError } from "@skills/core/internal";
import { importPackage, type SkillFolder } from "@skills/core/tooling";

/** A dependency that the package brings with it. Any other is the host's to supply. */
export interface Import {
  dependency: string;
  package: string;
  kind: "skill" | "tool";
}

export async function importsOf({ folder, file, manifest, packages }: SkillFolder): Promise<Import[]> {
  const refuse = (text: string): Error =>
    problemsError([{ code: "missing_dependency", skill: manifest.name, file, message: `${file}: ${text}` }]);

  const imports: Import[] = [];
  for (const [dependency, name] of Object.entries(packages)) {
    const exported = await importPackage(name, folder).catch((error: unknown) => {
      throw refuse(
        `its dependency ${name} did not load. Install and build it first. ${messageOf(error).split("\n")[0]}`,
      );
    });
    if (isSkill(exported)) imports.push({ dependency, package: name, kind: "skill" });
    else if (typeof exported === "function") imports.push({ dependency, package: name, kind: "tool" });
  }
  const absent = manifest.steps?.find((step) => !imports.some(({ dependency }) => dependency === step.skill));
  if (absent)
    throw refuse(`a step calls ${absent.skill}. Add that skill's package to the dependencies in package.json.`);
  // Our own tools come with the package, so that its `run` needs no set-up.
  const tool = ["model", "http", "files", "queue"].find(
    (name) => manifest.dependencies.includes(name) && !(name in packages),
  );
  if (tool) throw refuse(`it uses ${tool}. Add @skills/${tool} to the dependencies in package.json.`);
  return imports;
}
