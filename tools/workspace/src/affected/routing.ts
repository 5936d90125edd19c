import { join, posix } from "node:path";
import { isRecord, type JsonSchema, type Manifest } from "@skills/core";
import { canonicalJson } from "@skills/core/internal";
import { readText } from "@skills/core/tooling";
import { parse } from "yaml";
import { filesAt } from "../git/files.js";
import type { Workspace } from "../graph/workspace.js";
import type { Cause } from "./causes.js";

/** What the shortlist and the model choose a skill by. */
type RoutingText = Pick<Manifest, "name" | "description" | "tags" | "examples" | "inputs" | "output">;

/** A skill that is new or gone, or whose routing text changed. */
export interface RoutingEdit {
  skill: string;
  file: string;
  /** Absent if it is new. */
  before?: RoutingText;
}

/** Gives the skills whose requests the edits may move: each with the edited skill that it is a neighbour `of`. */
export type FindNeighbours = (edits: RoutingEdit[]) => Promise<{ skill: string; of: string; why: string }[]>;

const SKILL_FILE = /^skill\.(ya?ml|md)$/i;
const VERSION_LINE = /^version:.*$/m;

export async function routingCauses(
  workspace: Workspace,
  base: string,
  changed: readonly string[],
  neighbours?: FindNeighbours,
): Promise<Cause[]> {
  const { skills } = workspace;
  const edits = await editsIn(
    workspace,
    base,
    changed.filter((file) => SKILL_FILE.test(posix.basename(file))),
  );
  const fileOf = new Map(edits.map(({ skill, file }) => [skill, file]));
  const found = edits.length > 0 && neighbours ? await neighbours(edits) : [];
  return [
    ...edits.map(({ skill, file }) => ({ skill, chain: [file] })),
    ...found.map(({ skill, of, why }) => ({ skill, chain: [fileOf.get(of)!, why] })),
  ].flatMap(({ skill, chain }) =>
    skills.has(skill) ? { reaches: "its routing", member: skills.get(skill)!.name, chain } : [],
  );
}

/** By name, so that a skill which only moved to another folder has not changed. */
async function editsIn({ root, skills }: Workspace, base: string, files: readonly string[]): Promise<RoutingEdit[]> {
  const before = new Map<string, { file: string; text: RoutingText }>();
  const after: typeof before = new Map();
  const olds = files.length > 0 ? await filesAt(root, base, files) : [];
  // A SKILL.md may give no name, or one that its reader has to mend.
  const names = new Map([...skills].map(([name, { path }]) => [path, name]));
  for (const [at, file] of files.entries()) {
    const [old, current] = [new TextDecoder().decode(olds[at]), currentText(join(root, file))];
    // A release changes this line in many skills at once, and parsing them all would be slow.
    if (old.replace(VERSION_LINE, "") === current.replace(VERSION_LINE, "")) continue;
    const name = names.get(posix.dirname(file));
    for (const [side, text] of [
      [before, routingText(file, old, name)],
      [after, routingText(file, current, name)],
    ] as const)
      if (text) side.set(text.name, { file, text });
  }
  return [...new Map([...before, ...after])].flatMap(([skill, { file }]) => {
    const [old, current] = [before.get(skill)?.text, after.get(skill)?.text];
    return canonicalJson(old) === canonicalJson(current) ? [] : { skill, file, before: old };
  });
}

function currentText(file: string): string {
  try {
    return readText(file);
  } catch {
    // It was deleted, or the workspace reports why it cannot be read.
    return "";
  }
}

/** Nothing has checked the old version, so no field's form is taken for granted. */
function routingText(file: string, source: string, loadedAs?: string): RoutingText | undefined {
  const isMarkdown = /\.md$/i.test(file);
  let fields: Record<string, unknown>;
  try {
    const yaml = isMarkdown ? (source.split(/^---\s*$/m)[1] ?? "") : source;
    // Silent, it reads on past errors, as a SKILL.md is often not quite valid.
    fields = Object(parse(yaml, { merge: true, logLevel: "silent" }));
  } catch {
    return undefined;
  }
  const name = (isMarkdown && source && loadedAs) || fields.name;
  const { description = "", tags, examples, parameters, inputs, output } = fields;
  if (name === undefined) return undefined;
  const texts = (list: unknown): string[] => [list ?? []].flat().map(String);
  const schema = (value: unknown): JsonSchema => (isRecord(value) ? value : {});
  return {
    name: String(name).replaceAll("-", "_"),
    description: typeof description === "string" ? description.trim() : JSON.stringify(description),
    tags: texts(tags),
    examples: texts(examples),
    inputs: schema(inputs ?? { properties: parameters, required: Object.keys(schema(parameters)) }),
    output: schema(output),
  };
}
