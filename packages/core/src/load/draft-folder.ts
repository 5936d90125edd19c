import { isRecord } from "../json.js";
import { parseManifest } from "../manifest/parse-manifest.js";
import { PROMPT } from "../prompt/render.js";
import { MANIFEST_SCHEMA, partsOf, type SkillFolder, withPackage } from "./skill-folder.js";
import { readYaml } from "./yaml-file.js";

/** What can be made of a skill folder that does not load. It is for finding more problems, and never for running. */
interface DraftFolder {
  /** Its templates are empty. */
  skill: SkillFolder;
  /** The manifest's fields that were left out or made up, because they are wrong or cannot be read. */
  lost: string[];
}

const STAND_INS = { name: "unnamed", description: "Unknown." };

/** Undefined if the folder has no manifest, or if its package.json cannot be read. */
export function readDraftFolder(folder: string): DraftFolder | undefined {
  const parts = attempt(() => partsOf(folder));
  if (!parts) return undefined;
  const { file, executorFile, promptFile, instructionsFile, packageJson } = parts;
  const written = attempt(() => readYaml(file, MANIFEST_SCHEMA).value);
  const fields = isRecord(written) ? written : {};
  const known = Object.keys(MANIFEST_SCHEMA.properties!);
  // An unknown field may be a misspelling of any that is absent.
  const garbled =
    !isRecord(written) || Object.keys(fields).some((field) => field !== "$schema" && !known.includes(field));
  const lost = (garbled ? known : Object.keys(STAND_INS)).filter((field) => !(field in fields));

  // One wrong field may hide another, so each round drops at least one more.
  for (;;) {
    const { manifest, issues } = parseManifest({ ...STAND_INS, ...fields }, Boolean(executorFile ?? instructionsFile));
    if (manifest) {
      const templates: Record<string, string> = promptFile ? { [PROMPT]: "" } : {};
      return {
        skill: { folder, file, templates, executorFile, packageJson, ...withPackage(manifest, packageJson) },
        lost,
      };
    }
    const wrong = Object.keys(fields).filter((field) => issues.some(({ path }) => path[0] === field));
    if (wrong.length === 0) return undefined;
    for (const field of wrong) delete fields[field];
    lost.push(...wrong);
  }
}

/** Whatever it throws, `readSkillFolder` has reported. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
