import { basename, dirname, resolve } from "node:path";
import type { Manifest } from "../../manifest/manifest.js";
import { parseManifest } from "../../manifest/parse-manifest.js";
import { type Problem, problemsError, problemsOf } from "../../problem.js";
import { issueText } from "../../schema/json-schema.js";
import { listOf } from "../../text.js";
import { readText } from "../text-file.js";
import { contractOf } from "./contract.js";
import { listFiles, MOST_FILES } from "./folder-files.js";
import { readFrontMatter } from "./front-matter.js";
import type { Instructions } from "./instructions.js";
import { scriptsAmong } from "./interpreter.js";
import { skillNameOf } from "./skill-name.js";

/** A model is sent all of it. */
const LARGEST = 1_000_000;
const MANUAL_ONLY = "disable-model-invocation";

/** Reads a SKILL.md and lists its folder. It throws the file's problems. */
export function readSkillMd(file: string): { manifest: Manifest; instructions: Instructions } {
  const folder = dirname(file);
  const folderName = basename(resolve(folder));
  const { fields: written, body, warnings } = readNamed(file, folderName);
  const fields = Object.fromEntries(Object.entries(written).map(([key, value]) => [key.toLowerCase(), value]));
  const name = textOf(fields.name) ?? folderName;
  const skill = skillNameOf(name, folderName);
  const problem = (text: string): Problem => ({ code: "invalid_skill", skill, file, message: `${file}: ${text}` });
  const warn = (text: string): void => void warnings.push(problem(text));

  const description = textOf(fields.description);
  if (!description) {
    const fix = "Add description: to its front matter, saying what the skill does and when to use it.";
    throw problemsError([problem(`it has no description, so no agent could pick it. ${fix}`)]);
  }
  if (!textOf(fields.name)) warn("it has no name, so its folder's is used.");

  const listed = listFiles(folder);
  if (listed.files.length > MOST_FILES) warn(`its folder has over ${MOST_FILES} files. The deepest are left out.`);
  if (listed.strayLinks.some((path) => path !== basename(file)))
    warn(`only links to files in its own folder are followed, so these are left out: ${listOf(listed.strayLinks)}.`);
  const files = listed.files.slice(0, MOST_FILES).filter((path) => path !== basename(file));
  const metadata = Object(fields.metadata);
  // `export` moves the field under metadata.
  const manualOnly = /^(true|yes|on)$/i.test(textOf(fields[MANUAL_ONLY] ?? metadata[MANUAL_ONLY]) ?? "");
  const scripts = scriptsAmong(folder, files, body);
  const instructions = { file, name, body, fields, files, scripts, manualOnly, warnings };

  const stated = {
    version: (textOf(metadata.version) ?? textOf(fields.version))?.replace(/^v/i, ""),
    timeout: textOf(metadata.timeout),
  };
  const usable = Object.entries(stated).filter(([field, value]) => {
    const [issue] = parseManifest({ name: skill, description, [field]: value }, true).issues;
    if (issue) warn(`${issueText(issue)} It is ignored.`);
    return value && !issue;
  });
  // The shortlist reads tags, and must still find a name that could not be kept.
  const tags = [...(/[^ -~]/.test(name) ? [name] : []), ...wordsOf(fields.tags ?? metadata.tags)];
  const { manifest, issues } = parseManifest(
    {
      name: skill,
      description: [description, textOf(fields.when_to_use)].filter(Boolean).join(" "),
      ...(tags.length > 0 && { tags }),
      safety_tags: [],
      timeout: "2m",
      ...Object.fromEntries(usable),
      ...contractOf(instructions),
    },
    true,
  );
  if (!manifest) throw problemsError(issues.map((issue) => problem(issueText(issue))));
  for (const warning of warnings) warning.skill = skill;
  return { manifest, instructions };
}

/** A file that cannot be read is still known by its folder, so that asking for that skill gives the reason. */
function readNamed(file: string, folderName: string): ReturnType<typeof readFrontMatter> {
  try {
    return readFrontMatter(file, readText(file, LARGEST));
  } catch (error) {
    const skill = skillNameOf(folderName, folderName);
    throw problemsError(problemsOf(error, file).map((problem) => ({ ...problem, skill })));
  }
}

function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim()) || undefined;
}

function wordsOf(value: unknown): string[] {
  return (typeof value === "string" ? value.split(/[,，、]/) : [value].flat()).flatMap((each) => textOf(each) ?? []);
}
