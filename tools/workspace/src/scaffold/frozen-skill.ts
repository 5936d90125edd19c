// The package around a workflow that `freeze` has drawn from recorded runs.
import { type ManifestFields, SkillError } from "@skills/core";
import { packageOf } from "@skills/core/tooling";
import { Document, isScalar, visit } from "yaml";
import { missingGuidance } from "../check/descriptions.js";
import { readWorkspace, type Workspace } from "../graph/workspace.js";
import { frozenTest } from "./frozen-test.js";
import { type NewPlan, packageNameIn, planSkills, splitPath } from "./new-skill.js";
import { jsonText, linesText } from "./scaffold.js";
import { FIRST_VERSION } from "./skill-package.js";

export interface FrozenOptions {
  /** DOMAIN/NAME. */
  path: string;
  workflow: Omit<ManifestFields, "name"> & Required<Pick<ManifestFields, "steps">>;
  /** The run that its test plays back. */
  sample: object;
  /** In place of the workflow's own, whose sentences fill in what this leaves unsaid. */
  description?: string;
  examples?: readonly string[];
}

/** `applyNew` writes it. */
export async function planFrozen(folder: string, options: FrozenOptions): Promise<NewPlan> {
  const { domain, name } = splitPath(options.path);
  const workspace = await readWorkspace(folder);
  const skills = [...new Set(options.workflow.steps.map(({ skill }) => skill))];
  if (skills.includes(name))
    throw new SkillError("already_exists", `${name} is one of the workflow's steps. Choose another name.`);
  const files = {
    "SKILL.yaml": manifestText({ name, version: FIRST_VERSION, domain }, options),
    "prompt.md": linesText("Answer from this result. Its steps have all run, so do not repeat them."),
    "recorded-run.json": jsonText({ version: 1, ...options.sample }),
    "steps.test.ts": frozenTest(packageNameIn(workspace, name)),
  };
  const dependencies = Object.fromEntries(skills.map((skill) => dependencyOn(workspace, skill)));
  return planSkills(workspace, [{ domain, name, files, dependencies }]);
}

/** The package of a step, with its range unless it is in the workspace. */
function dependencyOn({ skills, packageJson }: Workspace, skill: string): [string, string | undefined] {
  const member = skills.get(skill);
  if (member?.packageJson) return [member.name, undefined];
  const installed: Record<string, string> = { ...packageJson?.devDependencies, ...packageJson?.dependencies };
  const name = member ? undefined : packageOf({ dependencies: installed }, skill)?.name;
  if (name) return [name, installed[name]];
  const fix = member
    ? `${member.path} is a plain folder. Make it a package, as agent-skills new does`
    : `${skill} is not one of this repository's packages or dependencies. Install it, or wrap it in a skill`;
  throw new SkillError("missing_dependency", `A released workflow can call only packages, and ${fix}.`);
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
    Seq: (key, list) => void (list.flow = list.items.every(isScalar) && list !== document.get("examples")),
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}

function completed(given: string, drawn: string): string {
  const lines = drawn.trim().split("\n");
  const added = missingGuidance(given).map((part) => (part === "when to use" ? lines[0]! : lines.at(-1)!));
  return linesText(/[.!?。！？]$/.test(given) ? given : `${given}.`, ...added);
}
