import { messageOf } from "../errors.js";
import { isRecord } from "../json.js";
import type { ManifestFields } from "../manifest/manifest.js";
import type { Issue, Path } from "../schema/json-schema.js";
import type { StandardSchemas } from "./standard-parts.js";
import { isStandardSchema } from "./standard-schema.js";
import { toJsonSchema, without } from "./to-json-schema.js";

interface Read {
  /** With JSON Schema in place of each library's schema. */
  fields: ManifestFields;
  standard?: StandardSchemas;
  issues: Issue[];
}

/** Takes the Standard Schemas out of a definition. */
export function readSchemas(given: ManifestFields): Read {
  const read: Read = { fields: { ...given }, issues: [] };
  for (const field of ["inputs", "output", "parameters"] as const) {
    const schema: unknown = given[field];
    if (field === "parameters" || !isStandardSchema(schema)) {
      const path = misplaced(schema, [field]);
      const whole = field === "output" ? "output" : "inputs";
      const message = `is a library's schema, which must be the whole of ${whole}, as in ${whole}: z.object({ … }).`;
      if (path) read.issues.push({ path, message });
      continue;
    }
    try {
      const taken = toJsonSchema(schema, field, "input");
      (read.standard ??= {})[field] = schema;
      if (field === "inputs") read.fields.inputs = taken;
      else {
        read.standard.returns = taken;
        // Caches and MCP clients check outputs by this, and read a format or a pattern more strictly than the library.
        read.fields.output = without(toJsonSchema(schema, field, "output"), ["pattern", "format"]);
      }
    } catch (error) {
      read.issues.push({ path: [field], message: messageOf(error) });
    }
  }
  return read;
}

/** Where a library's schema stands for one field, as other frameworks allow: `{ city: z.string() }`. */
function misplaced(value: unknown, path: Path): Path | undefined {
  if (isStandardSchema(value)) return path;
  if (!isRecord(value) || path.length > 2) return undefined;
  for (const [key, member] of Object.entries(value)) {
    const found = misplaced(member, [...path, key]);
    if (found) return found;
  }
  return undefined;
}
