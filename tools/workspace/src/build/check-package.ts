import { basename, join } from "node:path";
import { problemsError } from "@skills/core/internal";
import type { SkillFolder } from "@skills/core/tooling";

const EXPORTS = { types: "./dist/index.d.ts", default: "./dist/index.js" };

/** Throws unless package.json would publish what the build makes. */
export function checkPackage({
  folder,
  file: manifestFile,
  manifest,
  templates,
  instructions,
  packageJson,
}: SkillFolder): void {
  const faults: string[] = [];
  const { name, version, type, exports, files, dependencies, peerDependencies } = packageJson ?? {};
  const expectedName = manifest.name.replaceAll("_", "-");
  if (name?.split("/")[1] !== expectedName) faults.push(`name must be "@your-scope/${expectedName}", after the skill.`);
  if (!version) faults.push(`version must be given, as in SKILL.yaml.`);
  if (type !== "module") faults.push('type must be "module".');
  const entry = Object(Object(exports)["."] ?? exports);
  if (entry.types !== EXPORTS.types || entry.default !== EXPORTS.default) {
    faults.push(`exports must hold ${JSON.stringify({ ".": EXPORTS })}.`);
  }
  if (!dependencies?.["@skills/core"] && !Object(peerDependencies)["@skills/core"]) {
    faults.push("dependencies must hold @skills/core.");
  }
  // Without `files`, npm follows .gitignore, which leaves dist out.
  const needed = ["dist", basename(manifestFile), ...("prompt.md" in templates ? ["prompt.md"] : [])];
  if (instructions) needed.push("skills");
  const listed = Array.isArray(files) ? files.map((path) => String(path).replace(/^\.?\/|\/$/g, "")) : [];
  if (!needed.every((path) => listed.includes(path))) faults.push(`files must hold ${JSON.stringify(needed)}.`);

  const file = join(folder, "package.json");
  if (faults.length === 0) return;
  throw problemsError(
    faults.map((fault) => ({ code: "invalid_skill", skill: manifest.name, file, message: `${file}: ${fault}` })),
  );
}
