import { isRecord, type JsonSchema, type Manifest, type ManifestFields } from "@skills/core";
import { type Issue, parseManifest, type Path, subschemas } from "@skills/core/internal";

/** A round reports at most 100 faults, and only of one kind. */
const MOST_ROUNDS = 20;
const SCHEMAS: Record<string, string> = { inputs: "inputSchema", output: "outputSchema" };
const HOLDS_SCHEMAS = new Set<unknown>([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "$defs",
  "definitions",
  "anyOf",
  "oneOf",
  "allOf",
  "prefixItems",
]);

/**
 * The manifest for a foreign tool, or why it can have none. Servers write schemas in several dialects, and loosely.
 * A keyword that we cannot read is left out, since the server checks its own input; a broken `$ref` leaves no contract.
 */
export function manifestOf(given: ManifestFields): Manifest | string {
  const fields = structuredClone(given);
  for (let round = 1; ; round++) {
    const { manifest, issues } = parseManifest(fields, true);
    if (manifest) return loosened(manifest);
    const fatal = issues.find(isFatal) ?? (round === MOST_ROUNDS ? issues[0] : undefined);
    if (fatal) return `${pointerTo(fatal.path)} ${fatal.message}`;
    for (const { path } of issues) mend(fields, path);
  }
}

function isFatal({ path }: Issue): boolean {
  return path.length < 2 || path.at(-1) === "$ref";
}

function pointerTo([field = "", ...rest]: Path): string {
  const parts = rest.map((part) => `/${String(part).replaceAll("~", "~0").replaceAll("/", "~1")}`);
  return `${SCHEMAS[field] ?? field}${parts.length > 0 ? `#${parts.join("")}` : ""}`;
}

function mend(fields: object, path: Path): void {
  const key = path.at(-1)!;
  const parent = path
    .slice(0, -1)
    .reduce((part, step) => (Object.hasOwn(Object(part), step) ? Object(part)[step] : undefined), fields);
  // Another fault of this round has taken it out already.
  if (typeof parent !== "object" || parent === null) return;
  const part = parent as Record<string, unknown>;

  if (key === "items" && Array.isArray(part.items) && part.items.length > 0) {
    // A tuple, as written before 2020-12.
    Object.assign(part, { prefixItems: part.items, items: part.additionalItems ?? true });
    delete part.additionalItems;
  } else if (key === "pattern" && !("pattern" in part) && "patternProperties" in part) {
    delete part.patternProperties;
    part.additionalProperties = true;
  } else if (holdsSchemas(path.slice(1, -1))) part[key] = {};
  else if (Array.isArray(parent)) mend(fields, path.slice(0, -1));
  else delete part[key];
}

/** Whether the path ends at a keyword that holds schemas, and not at a field of the same name. */
function holdsSchemas(path: Path): boolean {
  return path.reduce((holding: boolean, step) => !holding && HOLDS_SCHEMAS.has(step), false);
}

/** To us, listing properties forbids others. To the server's author it did not. */
function loosened(manifest: Manifest): Manifest {
  for (const [schema, path] of subschemas(manifest.inputs)) {
    if (path.length > 0 && isRecord(schema.properties) && Object.keys(schema.properties).length === 0) open(schema);
  }
  for (const [schema] of subschemas(manifest.output)) {
    // A server that supplied both a pattern and the text for it could stall this process.
    if (schema.patternProperties) schema.additionalProperties = true;
    // Most servers treat a format as a note, and send a time with no zone as a date-time.
    for (const keyword of ["pattern", "patternProperties", "format"]) delete schema[keyword];
    if (schema.properties) open(schema);
  }
  return manifest;
}

function open(schema: JsonSchema): void {
  schema.additionalProperties ??= true;
}
