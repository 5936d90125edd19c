// For the builder and the command line, so that they read skills exactly as the runtime does.
import type { JsonSchema } from "./schema/json-schema.js";

export { messageOf, toSkillError } from "./errors.js";
export { isRecord } from "./json.js";
export { LIMITS } from "./limits.js";
export { installedFolder } from "./load/installed-folder.js";
export { readDraftFolder } from "./load/draft-folder.js";
export { findSkillFolders, isIgnoredName } from "./load/find-folders.js";
export { openFolderCache } from "./load/folder-cache.js";
export { loadSkillFolders } from "./load/load-skills.js";
export { importPackage, type PackageJson, packageOf, readPackageJson } from "./load/package-json.js";
export {
  CONTRACT_FILE,
  MANIFEST_NAME,
  type ReadFolder,
  readSkillFolder,
  readSkillMdFolder,
  type SkillFolder,
  skillMdIn,
} from "./load/skill-folder.js";
export { INSTRUCTIONS, INSTRUCTIONS_FOLDER } from "./load/skill-md/instructions.js";
export { readText } from "./load/text-file.js";
export { readYaml } from "./load/yaml-file.js";
export { milliseconds } from "./manifest/duration.js";
export { fullVersion } from "./manifest/version.js";
export { suggest } from "./nearest.js";
export { problemsError, problemsOf } from "./problem.js";
export { type Disabled, disabledBy, readDisabled } from "./run/disabled.js";
export { checkOptions } from "./run/options.js";
export { parseManifest } from "./manifest/parse-manifest.js";
export { hide, isSecretName } from "./redact.js";
export { subschemas } from "./schema/check-schema.js";
export { SAFETY_LEVELS } from "./run/safety.js";
export { createContract } from "./schema/contract.js";
export { describeFields, describeSchema, typesOf } from "./schema/describe.js";
export { exampleOf } from "./schema/example.js";
export { fits, hasDefault } from "./schema/fit.js";
export { type Issue, issueText, type Path, pathText, resolveRef, type Subschema } from "./schema/json-schema.js";
export { packagedSkillsOf } from "./skill.js";
export { checkWorkflow } from "./steps/check-plan.js";
export { isReference, partsOf, referencesIn, substitute } from "./steps/references.js";
export { ownerKey } from "./stores/store.js";
export { clip, listOf } from "./text.js";

export async function validatorSource(schema: JsonSchema): Promise<string> {
  return (await import("./schema/compile.js")).validatorSource(schema);
}
