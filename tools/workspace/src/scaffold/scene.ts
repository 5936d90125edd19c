// Puts a scene into the settings by editing their text, since printing the YAML again would restyle all of it.
import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { SkillError } from "@skills/core";
import { readText, replaceText } from "@skills/core/tooling";
import { Document, isMap, isScalar, type Node, parse, parseDocument, type YAMLMap } from "yaml";
import { decode, encode, savedLike } from "../files/encoding.js";

interface SceneOptions {
  name: string;
  skills: readonly string[];
  /** Lets it replace the `skills` of a scene that exists. The scene's other fields stay. */
  replace?: boolean;
}

interface ScenePlan {
  file: string;
  /** All of the new file. */
  bytes: Buffer;
}

export function planScene(file: string, { name, skills, replace }: SceneOptions): ScenePlan {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u.test(name))
    throw new SkillError("invalid_options", `The scene is named "${name}". Use one word of letters, digits, _ and -.`);
  const [before, text] = existsSync(file) ? [readFileSync(file), readText(file)] : [Buffer.alloc(0), ""];
  const settings = parse(text) ?? {};
  const exists = Object.hasOwn(settings.scenes ?? {}, name);
  if (exists && !replace)
    throw new SkillError("already_exists", `${file} has a scene ${name}. Choose another name, or pass --replace.`);

  const wanted = {
    ...settings,
    scenes: { ...settings.scenes, [name]: { ...(exists && settings.scenes[name]), skills } },
  };
  const edited = withValue(text, ["scenes", name, "skills"], skills);
  const check = parseDocument(edited);
  if (check.errors.length > 0 || !isDeepStrictEqual(check.toJS(), wanted)) {
    const line = `${name}: {skills: ${flow(skills)}}`;
    throw new SkillError("invalid_settings", `${file} cannot be edited safely. Add this under scenes: ${line}`);
  }
  return { file, bytes: encode(savedLike(decode(before), edited)) };
}

export function applyScene({ file, bytes }: ScenePlan): void {
  replaceText(file, bytes);
}

function flow(value: unknown): string {
  return new Document(value, { flow: true }).toString({ lineWidth: 0, flowCollectionPadding: false }).trim();
}

function withValue(text: string, path: readonly string[], value: unknown): string {
  const splice = (from: number, to: number, added: string): string => text.slice(0, from) + added + text.slice(to);
  const nested = (keys: readonly string[]): unknown => keys.reduceRight((inner, key) => ({ [key]: inner }), value);
  const columnOf = (offset: number): number => offset - text.lastIndexOf("\n", offset - 1) - 1;
  /** Lines for the keys, after the line that holds the character before `offset`. */
  function addLines(offset: number, column: number, keys: readonly string[]): string {
    const lines = keys.map((key, depth) => `${" ".repeat(column + 2 * depth)}${flow(key)}:`).join("\n");
    const end = text.indexOf("\n", offset - 1) + 1 || text.length;
    return splice(end, end, `${end === 0 || text[end - 1] === "\n" ? "" : "\n"}${lines} ${flow(value)}\n`);
  }

  function edit(map: YAMLMap, keys: readonly string[]): string {
    const [[key, ...rest], [start, end]] = [keys, map.range!];
    const pair = map.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
    if (!pair && !map.flow) return addLines(end, columnOf(start), keys);
    if (!pair) return splice(start + 1, start + 1, flow(nested(keys)).slice(1, -1) + (map.items.length ? ", " : ""));
    if (isMap(pair.value) && rest.length > 0) return edit(pair.value, rest);
    const [[from, to], [keyStart, keyEnd]] = [(pair.value as Node).range!, (pair.key as Node).range!];
    if (from === to && rest.length > 0 && !map.flow) return addLines(keyEnd, columnOf(keyStart) + 2, rest);
    // A block list may stand level with its key, where a flow list may not.
    const indent = columnOf(from) === columnOf(keyStart) ? "  " : "";
    return splice(from, to, indent + flow(nested(rest)) + (text[to - 1] === "\n" ? "\n" : ""));
  }
  const { contents } = parseDocument(text);
  return isMap(contents) ? edit(contents, path) : addLines(text.length, 0, path);
}
