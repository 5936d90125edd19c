import { assemble, type SkillCode } from "../define-skill.js";
import { isRecord, own } from "../json.js";
import { suggest } from "../nearest.js";
import { problemsOf } from "../problem.js";
import type { Issue, JsonSchema, Path } from "../schema/json-schema.js";
import type { Execute } from "../skill.js";
import type { Loaded } from "./load-folders.js";
import { MANIFEST_SCHEMA } from "./skill-folder.js";
import { readYaml, type YamlFile } from "./yaml-file.js";

/** The code of each skill in a list, by name: its execute function, or what `defineSkill` takes beside the manifest. */
// oxlint-disable-next-line typescript/no-explicit-any -- each function has its own input type
export type Executors = Readonly<Record<string, Execute<any> | SkillCode<any, unknown>>>;

const LIST: JsonSchema = { items: { $ref: "#/definitions/manifest" } };
const LIST_SCHEMA: JsonSchema = {
  ...LIST,
  properties: { skills: LIST },
  definitions: { ...Object(MANIFEST_SCHEMA.definitions), manifest: MANIFEST_SCHEMA },
};

/** Loads a file that holds a list of manifests, at its top or under `skills`. */
export function loadList(file: string, executors: Executors): Loaded {
  let yaml: YamlFile;
  try {
    yaml = readYaml(file, LIST_SCHEMA);
  } catch (error) {
    return { skills: [], problems: problemsOf(error, file) };
  }
  const loaded: Loaded = { skills: [], problems: [] };
  function report(at: Path, { path, message }: Issue, skill?: string): void {
    loaded.problems.push({ ...yaml.problem({ path: [...at, ...path], message }, "invalid_skill"), skill });
  }
  const [list, base] = isRecord(yaml.value) ? [yaml.value.skills, ["skills"]] : [yaml.value, []];
  if (!Array.isArray(list)) {
    report([], {
      path: [],
      message: "must hold a list of skills, at its top or under skills. For one skill, load its folder.",
    });
    return loaded;
  }

  const names = list.map((fields) => String(Object(fields).name));
  for (const [index, fields] of list.entries()) {
    const [at, name] = [[...base, index], names[index]!];
    const given = own(executors, name);
    const code = (isRecord(given) ? given : { execute: given }) as SkillCode<unknown, unknown>;
    const made = assemble(fields, code, `${file}:${yaml.lineOf(at)}`);
    if (Array.isArray(made)) for (const issue of made) report(at, issue, name);
    else loaded.skills.push(made);
  }
  for (const name of Object.keys(executors).filter((key) => !names.includes(key))) {
    report([], { path: [], message: `has no skill for the executor ${name}.${suggest(name, names)}` });
  }
  return loaded;
}
