// For the builder and the command line, so that they read skills exactly as the runtime does. It is not for users.
import type { JsonSchema } from "./schema/json-schema.js";

export { readDraftFolder } from "./load/draft-folder.js";
export { findSkillFolders, isIgnoredName } from "./load/find-folders.js";
export { openFolderCache } from "./load/folder-cache.js";
export { installedFolder } from "./load/installed-folder.js";
export { loadSkillFolders } from "./load/load-skills.js";
export { importPackage, type PackageJson, packageOf, readPackageJson } from "./load/package-json.js";
export { replaceText } from "./load/replace-text.js";
export {
  CONTRACT_FILE,
  MANIFEST_NAME,
  type ReadFolder,
  readSkillFolder,
  readSkillMdFolder,
  type SkillFolder,
  skillMdIn,
} from "./load/skill-folder.js";
export { readText } from "./load/text-file.js";
export { readYaml } from "./load/yaml-file.js";
export { exampleOf } from "./schema/example.js";

export async function validatorSource(schema: JsonSchema): Promise<string> {
  return (await import("./schema/compile.js")).validatorSource(schema);
}
