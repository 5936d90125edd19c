import { isRecord } from "../json.js";
import { typesOf } from "./describe.js";
import { type JsonSchema, type Path, pathText, resolveRef, type Subschema } from "./json-schema.js";
import { createShapes, memberOf, type Shape } from "./shape.js";

export interface Mended {
  value: unknown;
  /** What was mended and where. It names no value. */
  slips: string[];
}

/** Keys under which models nest their arguments. */
const WRAPPERS = ["arguments", "parameters", "properties", "input", "args"];
const EXACT_NUMBER = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
/** Text that may be several values or none, such as `a, b`, `a@x b@x` or `null`, has more than one reading as a list. */
const NOT_JUST_ONE = /[,;，；、|\n]|^[[{]|^(null|none|undefined|n\/a)?$|@[^@]*@|:\/\/.*:\/\//i;

const DEEPEST = 20;

const shapesOf = new WeakMap<JsonSchema, ReturnType<typeof createShapes>>();

/**
 * Mends a model's slips in a JSON value, where only one reading fits the schema. It never changes a part that fits,
 * never guesses, and leaves the rest for validation to explain. It does not look into what `skip` picks.
 */
export function mend(given: unknown, root: JsonSchema, skip: (value: unknown) => boolean = () => false): Mended {
  const shapeOf = shapesOf.get(root) ?? shapesOf.set(root, createShapes(root)).get(root)!;
  const slips: string[] = [];
  const note = (path: Path, slip: string): void => void slips.push(`${pathText(path) || "the whole"}: ${slip}`);

  function visit(value: unknown, schema: Subschema | undefined, path: Path): unknown {
    if (typeof schema !== "object" || skip(value) || path.length > DEEPEST) return value;
    const read = admits(schema, value, root) ? value : reread(value, schema, path);
    if (typeof read !== "object" || read === null) return read;
    // Which branch of a union was meant cannot be told.
    if (branchesOf(schema, root).filter((branch) => suits(branch, read)).length !== 1) return read;
    const shape = shapeOf(schema);
    if (Array.isArray(read))
      return read.map((item, at) => visit(item, shape.prefixItems?.[at] ?? shape.items, [...path, at]));
    return isRecord(read) && !skip(read) ? visitFields(read, schema, shape, path) : read;
  }

  function reread(value: unknown, schema: JsonSchema, path: Path): unknown {
    const fitting = readingsOf(value, schema, root).filter(([reading]) => admits(schema, reading, root));
    if (fitting.length !== 1) return value;
    note(path, fitting[0]![1]);
    return fitting[0]![0];
  }

  function visitFields(record: Record<string, unknown>, schema: JsonSchema, shape: Shape, path: Path): unknown {
    const keys = Object.keys(record);
    const only = keys[0] ?? "";
    if (keys.length === 1 && WRAPPERS.includes(only) && memberOf(shape, only) === undefined && isRecord(record[only])) {
      note(path, `unwrapped from ${only}`);
      return visit(record[only], schema, path);
    }
    const isRequired = (key: string): boolean =>
      branchesOf(schema, root).some(({ required }) => required?.includes(key));
    const fields: [string, unknown][] = [];
    for (const written of keys) {
      const key = memberOf(shape, written) === undefined ? meantKey(written, keys, shape) : written;
      if (key !== written) note([...path, key], "respelt the field's name");
      const value = record[written];
      const member = memberOf(shape, key);
      const blank = (value === null || value === "") && typeof member === "object" && !admits(member, value, root);
      if (blank && !isRequired(key)) note([...path, key], "left out, as it was optional and empty");
      else fields.push([key, typeof member === "object" ? visit(value, member, path.concat(key)) : value]);
    }
    return Object.fromEntries(fields);
  }
  return { value: visit(given, root, []), slips };
}

/** `fileType` for `file_type`, if nothing else could be meant. */
function meantKey(written: string, keys: string[], { properties }: Shape): string {
  const letters = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");
  const alike = (names: string[]): string[] => names.filter((name) => letters(name) === letters(written));
  const declared = alike([...properties.keys()]);
  return declared.length === 1 && alike(keys).length === 1 ? declared[0]! : written;
}

function readingsOf(value: unknown, schema: JsonSchema, root: JsonSchema): [reading: unknown, slip: string][] {
  const readings: [unknown, string][] = [];
  if (Number.isSafeInteger(value)) readings.push([String(value), "read a number as text"]);
  if (typeof value !== "string")
    return value === null || Array.isArray(value) ? [] : [...readings, [[value], "made a list of one"]];

  const word = value.trim().toLowerCase();
  if (EXACT_NUMBER.test(word)) readings.push([Number(word), "read text as a number"]);
  if (word === "true" || word === "false") readings.push([word === "true", "read text as true or false"]);
  for (const allowed of new Set(branchesOf(schema, root).flatMap((branch) => branch.enum ?? []))) {
    if (typeof allowed === "string" && allowed.toLowerCase() === word)
      readings.push([allowed, "matched the letter case"]);
  }
  if (!NOT_JUST_ONE.test(word)) readings.push([[value], "made a list of one"]);
  try {
    // A longer whole number would come out rounded.
    if (/^[[{]/.test(word) && !/[:,[]\s*-?\d{16}/.test(value))
      readings.push([JSON.parse(value), "decoded JSON in text"]);
  } catch {
    // It is only text.
  }
  return readings;
}

function admits(schema: JsonSchema, value: unknown, root: JsonSchema): boolean {
  return branchesOf(schema, root).some((branch) => suits(branch, value));
}

/** Whether the value is of a type, and one of the choices, that the branch allows. */
function suits(branch: JsonSchema, value: unknown): boolean {
  const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const choices = "const" in branch ? [branch.const] : branch.enum;
  if (choices && (typeof value !== "object" || value === null)) return choices.includes(value);
  const types = typesOf(branch);
  if (!types) return !choices || choices.some((choice) => typeof choice === "object" && choice !== null);
  return types.some((each) => each === type || (each === "integer" && Number.isInteger(value)));
}

/** The alternatives of a schema, through references and unions. */
function branchesOf(schema: Subschema | undefined, root: JsonSchema, seen?: Set<Subschema>): JsonSchema[] {
  if (typeof schema !== "object") return schema === false ? [] : [{}];
  if (seen?.has(schema)) return [];
  seen?.add(schema);
  if (schema.type || schema.enum) return [schema];
  seen ??= new Set([schema]);
  const lone = schema.allOf?.length === 1 ? schema.allOf : undefined;
  const parts = schema.$ref ? [resolveRef(root, schema.$ref)] : (schema.anyOf ?? schema.oneOf ?? lone);
  return parts ? parts.flatMap((part) => branchesOf(part, root, seen)) : [schema];
}
