import { join, sep } from "node:path";
import type { Problem } from "@skills/core";
import type { Path } from "@skills/core/internal";
import { readText, readYaml } from "@skills/core/tooling";
import type { Member } from "../graph/member.js";
import { pathFrom } from "../files/paths.js";

/** A problem fails the check. A warning is only shown. */
export type Finding = Problem & { warning?: true };

export interface Place {
  file: string;
  line: number;
  skill?: string;
}

export function problemAt({ file, line, skill }: Place, code: string, text: string): Finding {
  return { code, skill, file, line, message: `${file}:${line}: ${text}` };
}

export function warningAt(place: Place, code: string, text: string): Finding {
  return { ...problemAt(place, code, text), warning: true };
}

/** Where a field is in a member's package.json. */
export function inPackageJson({ folder, skill }: Member, ...path: Path): Place {
  const file = join(folder, "package.json");
  return { file, line: lineOfField(file, path), skill: skill?.manifest.name };
}

/** Where a field is in a skill's SKILL.yaml. A path into `inputs` is also found under its shorthand, `parameters`. */
export function inManifest({ skill }: Member, ...path: Path): Place {
  const { file, manifest } = skill!;
  const yaml = readYaml(file);
  const shorthand = path[0] === "inputs" && Object(yaml.value).parameters;
  return { file, line: yaml.lineOf(shorthand ? ["parameters", ...path.slice(2)] : path), skill: manifest.name };
}

/** Where a skill first names one of its dependencies: in `dependencies`, a step or a fallback. */
export function atDependency(member: Member, name: string): Place {
  const { steps = [], fallback = [], dependencies } = member.skill!.manifest;
  for (const [field, parts] of Object.entries({ steps, fallback })) {
    const at = parts.findIndex((part) => "skill" in part && part.skill === name);
    if (at >= 0) return inManifest(member, field, at, "skill");
  }
  return inManifest(member, "dependencies", dependencies.indexOf(name));
}

/** The first line of a file that holds some text. */
export function atText(file: string, text: string): Place {
  const at = readText(file)
    .split("\n")
    .findIndex((line) => line.includes(text));
  return { file, line: Math.max(at, 0) + 1 };
}

/** The same finding with its paths relative to the root. */
export function relativeTo(root: string, { code, skill, file, line, message }: Finding): Problem {
  return { code, skill, file: file && pathFrom(root, file), line, message: message.replaceAll(root + sep, "") };
}

function lineOfField(file: string, path: Path): number {
  try {
    // JSON is YAML.
    return readYaml(file).lineOf(path);
  } catch {
    // Except that YAML refuses a repeated key.
    return atText(file, JSON.stringify(path.at(-1) ?? "")).line;
  }
}
