import { isMap, isPair, isScalar, isSeq, LineCounter, type Node, parseDocument, type Scalar, visit } from "yaml";
import { type ErrorCode, messageOf } from "../errors.js";
import { type Problem, problemsError } from "../problem.js";
import { redact } from "../redact.js";
import { typesOf } from "../schema/describe.js";
import { type Issue, issueText, type JsonSchema, type Path, resolveRef } from "../schema/json-schema.js";
import { readText } from "./text-file.js";

export interface YamlFile {
  value: unknown;
  lineOf(path: Path): number;
  /** An issue with a part of the value, as a problem with the file and line. */
  problem(issue: Issue, code: ErrorCode): Problem;
}

/**
 * Reads a YAML file that should fit `schema`. Where the schema wants text, what was typed stays as typed,
 * so `version: 1.10` is never 1.1 and `name: 404` no number. It throws problems for bad syntax.
 */
export function readYaml(file: string, schema: JsonSchema): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file), {
    lineCounter,
    merge: true,
    prettyErrors: false,
    stringKeys: true,
    logLevel: "error",
  });
  const problemAt = (offset: number, code: ErrorCode, text: string): Problem => {
    const { line } = lineCounter.linePos(offset);
    return { code, file, line, message: redact(`${file}:${line}: ${text}`) };
  };
  const [error] = document.errors;
  if (error) {
    const fix = /IMPLICIT_KEY|SCALAR_START/.test(error.code)
      ? " Put quotes around text that holds a colon or starts with a sign."
      : "";
    throw problemsError([problemAt(error.pos[0], "invalid_file", `this is not valid YAML. ${error.message}.${fix}`)]);
  }

  let value: unknown;
  try {
    keepText(document.contents, schema, schema);
    keepSchemaText(document.contents);
    value = document.toJS();
  } catch (cause) {
    throw problemsError([problemAt(0, "invalid_file", `this YAML cannot be read. ${messageOf(cause)}.`)]);
  }
  return {
    value,
    lineOf: (path) => lineCounter.linePos(offsetOf(document.contents, path)).line,
    problem: (issue, code) => problemAt(offsetOf(document.contents, issue.path), code, issueText(issue, "the file")),
  };
}

function asTyped(node: unknown): void {
  if (isScalar(node) && node.value !== null) node.value = node.source;
}

function keepText(node: unknown, given: unknown, root: JsonSchema): void {
  const schema = Object(given) as JsonSchema;
  if (schema.$ref) keepText(node, resolveRef(root, schema.$ref), root);
  else if (isMap(node)) {
    for (const { key, value } of node.items)
      keepText(value, schema.properties?.[String(key)] ?? schema.additionalProperties, root);
  } else if (isSeq(node)) for (const item of node.items) keepText(item, schema.items, root);
  else if (typesOf(schema)?.join() === "string") asTyped(node);
}

/** The same inside JSON Schemas: `type: [string, null]` names a type, and a string's `default: 1.10` is text. */
function keepSchemaText(contents: Node | null): void {
  visit(contents, {
    Map(_, map, ancestors) {
      const keys = ancestors.filter(isPair).map(({ key }) => String(key));
      if (!keys.some((key) => ["inputs", "parameters", "output"].includes(key)) || keys.includes("with")) return;
      const partsOf = (key: string): unknown[] => {
        const node = map.get(key, true);
        return isSeq(node) ? node.items : [node];
      };
      for (const type of partsOf("type")) if (isScalar(type) && type.source === "null") type.value = "null";
      const textual = ["required", ...(map.get("type") === "string" ? ["default", "example", "const", "enum"] : [])];
      for (const key of textual) if (key !== "required" || isSeq(map.get(key))) partsOf(key).forEach(asTyped);
    },
  });
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(node: unknown, [key, ...rest]: Path): number {
  const pair = isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
  const child = isSeq(node) ? node.items[key as number] : pair?.value;
  if (rest.length > 0 && child) return offsetOf(child, rest);
  return ((pair?.key ?? child ?? node) as Scalar | null)?.range?.[0] ?? 0;
}
