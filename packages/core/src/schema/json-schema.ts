import { unescape } from "node:querystring";

export type JsonType = "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";

/** JSON Schema 2020-12. Only the keywords that our own code reads are listed; validation knows them all. */
export interface JsonSchema {
  type?: JsonType | readonly JsonType[];
  description?: string;
  example?: unknown;
  default?: unknown;
  enum?: readonly unknown[];
  const?: unknown;
  format?: string;
  pattern?: string;
  properties?: Readonly<Record<string, Subschema>>;
  patternProperties?: Readonly<Record<string, Subschema>>;
  additionalProperties?: Subschema;
  required?: readonly string[];
  items?: Subschema;
  prefixItems?: readonly Subschema[];
  allOf?: readonly Subschema[];
  anyOf?: readonly Subschema[];
  oneOf?: readonly Subschema[];
  $ref?: string;
  [keyword: string]: unknown;
}

export type Subschema = JsonSchema | boolean;

/** Where a value sits in a larger one. */
export type Path = readonly (string | number)[];

/** One thing wrong with a value or a file. The message reads on from the field's name. */
export interface Issue {
  path: Path;
  message: string;
}

export function pathText(path: Path): string {
  return path.map((part, at) => (typeof part === "number" ? `[${part}]` : at ? `.${part}` : part)).join("");
}

export function issueText({ path, message }: Issue, whole = "the value"): string {
  return `${pathText(path) || whole} ${message}`;
}

/** The target of a local `$ref`, or undefined if it points nowhere. */
export function resolveRef(root: Subschema, ref: string): Subschema | undefined {
  if (ref !== "#" && !ref.startsWith("#/")) return undefined;
  let target: unknown = root;
  for (const part of ref.split("/").slice(1)) {
    const key = unescapePointer(unescape(part));
    target = Object.hasOwn(Object(target), key) ? Object(target)[key] : undefined;
  }
  return typeof target === "boolean" || (typeof target === "object" && target) ? (target as Subschema) : undefined;
}

export function unescapePointer(part: string): string {
  return part.replaceAll("~1", "/").replaceAll("~0", "~");
}
