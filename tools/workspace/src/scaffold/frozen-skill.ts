// The package or folder around a workflow that `freeze` has drawn from recorded runs.
import { basename, dirname, resolve } from "node:path";
import type { ManifestFields } from "@skills/core";
import { packageOf } from "@skills/core/tooling";
import { Document, isScalar, visit } from "yaml";
import { missingGuidance } from "../check/descriptions.js";
import { isPnpmWorkspace } from "../graph/layout.js";
import { readWorkspace, type Workspace } from "../graph/workspace.js";
import { frozenTest } from "./frozen-test.js";
import { type NewPlan, packageNameIn, planSkills, requireFree, requireNotOwnStep, splitPath } from "./new-skill.js";
import { jsonText, linesText } from "./scaffold.js";
import { FIRST_VERSION } from "./skill-package.js";

/** Without quotes, such text may be refused as a slip, or be read back changed. */
const NEEDS_QUOTES = /^\s|[，、：\n]/;

interface FrozenOptions {
  /** DOMAIN/NAME. */
  path: string;
  workflow: Omit<ManifestFields, "name"> & Required<Pick<ManifestFields, "steps">>;
  /** The run that its test plays back. */
  sample: object;
  /** In place of the workflow's own, whose sentences fill in what this leaves unsaid. */
  description?: string;
  examples?: readonly string[];
  /** Where a plain folder goes. Default: `skills`, in the folder given. */
  into?: string;
}

/**
 * A package, which `applyNew` writes, if `folder` is a skills repository and every step is a package. Otherwise it
 * could not be released, and is a plain folder that finds its steps by name. `plain` then says why.
 */
export async function planFrozen(folder: string, options: FrozenOptions): Promise<NewPlan & { plain?: string }> {
  const { domain, name } = splitPath(options.path);
  const workspace = await readWorkspace(folder);
  const skills = [...new Set(options.workflow.steps.map(({ skill }) => skill))];
  requireNotOwnStep(name, skills);
  const files = {
    "SKILL.yaml": manifestText({ name, version: FIRST_VERSION, domain }, options),
    "prompt.md": linesText("Answer from this result. Its steps have all run, so do not repeat them."),
    "recorded-run.json": jsonText({ version: 1, ...options.sample }),
  };
  const packages = skills.map((skill) => dependencyOn(workspace, skill));
  const loose = skills.filter((_, at) => !packages[at]);
  const plain = !isPnpmWorkspace(workspace)
    ? "this is no skills repository"
    : loose.length > 0 && `these steps are not packages here: ${loose.join(", ")}`;
  if (!plain) {
    const dependencies = Object.fromEntries(packages.filter((each) => each !== undefined));
    const test = frozenTest(packageNameIn(workspace, name));
    return planSkills(workspace, [{ domain, name, files: { ...files, "steps.test.ts": test }, dependencies }]);
  }

  const into = resolve(folder, options.into ?? "skills");
  const [root, path] = [dirname(into), `${basename(into)}/${domain}/${name}`];
  requireFree({ ...workspace, root }, { name, package: name, path });
  const texts = Object.entries({ ...files, "steps.test.ts": frozenTest() });
  return { root, files: texts.map(([file, text]) => ({ path: `${path}/${file}`, text })), skills: [], plain };
}

/** The package of a step, if it has one, with its range unless it is in the workspace. */
function dependencyOn({ skills, packageJson }: Workspace, skill: string): [string, string | undefined] | undefined {
  const member = skills.get(skill);
  if (member) return member.packageJson && [member.name, undefined];
  const installed: Record<string, string> = { ...packageJson?.devDependencies, ...packageJson?.dependencies };
  const name = packageOf({ dependencies: installed }, skill)?.name;
  return name ? [name, installed[name]] : undefined;
}

function manifestText(head: object, { workflow, description, examples }: FrozenOptions): string {
  const { description: drawn, ...contract } = workflow;
  const document = new Document(
    {
      ...head,
      description: description?.trim() ? completed(description.trim(), drawn) : drawn,
      examples: examples?.length ? examples : undefined,
      ...contract,
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Map: (_, map) => void (map.flow = map.has("$from")),
    Seq: (_, list) => void (list.flow = list.items.every(isScalar) && list !== document.get("examples")),
    Scalar(_, scalar) {
      if (NEEDS_QUOTES.test(String(scalar.value)) && scalar !== document.get("description", true))
        scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}

function completed(given: string, drawn: string): string {
  const lines = drawn.trim().split("\n");
  const added = missingGuidance(given).map((part) => (part === "when to use" ? lines[0]! : lines.at(-1)!));
  return linesText(/[.!?。！？]$/.test(given) ? given : `${given}.`, ...added);
}
