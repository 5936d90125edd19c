// YAML turns what looks like a number into one, and loses digits on the way. These put back what was typed.
import { isMap, isPair, isScalar, isSeq, type Node, type Scalar, visit } from "yaml";
import { typesOf } from "../schema/describe.js";
import { type JsonSchema, resolveRef } from "../schema/json-schema.js";

function asTyped(node: unknown): void {
  if (isScalar(node) && node.value !== null) node.value = node.source;
}

/** Where the schema wants text, it stays as typed. Returns the numbers in an `x-untyped` part that could be either. */
export function keepText(node: unknown, given: unknown, root: JsonSchema): Scalar[] {
  const schema = Object(given) as JsonSchema;
  if (schema.$ref) return keepText(node, resolveRef(root, schema.$ref), root);
  if (schema["x-untyped"]) return keepDigits(node as Node);
  if (isMap(node)) {
    return node.items.flatMap(({ key, value }) =>
      keepText(value, schema.properties?.[String(key)] ?? schema.additionalProperties, root),
    );
  }
  if (isSeq(node)) return node.items.flatMap((item) => keepText(item, schema.items, root));
  if (typesOf(schema)?.join() === "string") asTyped(node);
  return [];
}

/** With no schema to ask: `01234`, a 19-digit id and a `version` are text, but `1.10` elsewhere may be either. */
function keepDigits(part: Node): Scalar[] {
  const doubtful: Scalar[] = [];
  visit(part, {
    Scalar(_, scalar, ancestors) {
      if (typeof scalar.value !== "number") return;
      const typed = scalar.source!;
      const isCode = /^\+?0\d+$|^\+\d+$/.test(typed) || (/^-?\d+$/.test(typed) && !Number.isSafeInteger(scalar.value));
      if (isCode || /version$/i.test(String(ancestors.findLast(isPair)?.key))) asTyped(scalar);
      else if (/\.\d+0$/.test(typed)) doubtful.push(scalar);
    },
  });
  return doubtful;
}

/** Inside JSON Schemas: `type: [string, null]` names a type, and a string's `default: 1.10` is text. */
export function keepSchemaText(contents: Node | null): void {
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
