import { isRecord, own } from "../json.js";
import { suggest } from "../nearest.js";
import { subschemas } from "../schema/check-schema.js";
import { describeSchema, typesOf } from "../schema/describe.js";
import { follow, hasDefault } from "../schema/fit.js";
import type { Issue, JsonSchema, Path, Subschema } from "../schema/json-schema.js";
import { literalList, literalObject, schemaOfValue } from "../schema/literal.js";
import { listOf } from "../text.js";
import { isReference, partsOf } from "./references.js";

/** What a reference may yield, and whether it may yield nothing. */
interface Wired {
  schema: Subschema;
  optional: boolean;
}

/** Works out the schema of a step's text from the schemas of what it refers to. */
export class Wiring {
  /** Holds every source, so that each one's `$ref`s still resolve when parts of several meet in one schema. */
  readonly root: { $defs: Record<string, JsonSchema> } = { $defs: {} };
  readonly issues: Issue[] = [];
  readonly sources = new Map<string, Subschema>();

  /** A copy of the schema that is at home under `root`. */
  adopt(schema: JsonSchema): JsonSchema {
    const key = Object.keys(this.root.$defs).length;
    const copy = structuredClone(schema);
    for (const [part] of subschemas(copy)) if (part.$ref) part.$ref = `#/$defs/${key}${part.$ref.slice(1)}`;
    return (this.root.$defs[key] = copy);
  }

  schemaOf(text: unknown, path: Path): Wired {
    if (isReference(text)) return this.#trace(partsOf(text), path);
    if (Array.isArray(text)) {
      return {
        schema: literalList(text.map((item, at) => this.schemaOf(item, [...path, at]).schema)),
        optional: false,
      };
    }
    if (!isRecord(text)) return { schema: schemaOfValue(text), optional: false };
    const fields = Object.entries(text).map(([key, field]) => ({ key, ...this.schemaOf(field, [...path, key]) }));
    const required = fields.filter(({ optional }) => !optional).map(({ key }) => key);
    const schemas = fields.map(({ key, schema }): [string, Subschema] => [key, schema]);
    return { schema: literalObject(schemas, required), optional: false };
  }

  itemsOf(list: Subschema): Subschema {
    const schema = follow(list, this.root);
    if (typeof schema !== "object" || schema.prefixItems) return true;
    const written = schema.literalItems as Subschema[] | undefined;
    return written ? { anyOf: written } : (schema.items ?? true);
  }

  #trace([source, ...fields]: [string, ...string[]], path: Path): Wired {
    const fail = (reason: string): Wired => {
      this.issues.push({ path, message: `refers to ${[source, ...fields].join(".")}, but ${reason}` });
      return { schema: true, optional: false };
    };
    let schema = this.sources.get(source);
    if (schema === undefined) {
      const names = [...this.sources.keys()];
      const known = names.length > 0 ? ` Known: ${listOf(names)}.` : "";
      return fail(`there is no ${source}.${suggest(source, names)}${known}`);
    }

    let optional = false;
    for (const field of fields) {
      const parent = follow(schema, this.root);
      if (typeof parent !== "object" || parent.anyOf || parent.oneOf || parent.allOf || parent.$ref) {
        return { schema: true, optional };
      }
      const types = typesOf(parent);
      const declared: Subschema | undefined = own(parent.properties, field);
      if (declared !== undefined) {
        optional ||= !parent.required?.includes(field) && !hasDefault(declared, this.root);
        schema = declared;
      } else if (types?.includes("array") && /^\d+$/.test(field)) schema = this.itemsOf(parent);
      else if (types?.includes("array") && field === "length") schema = { type: "integer" };
      else if (types && !types.includes("object")) return fail(`${describeSchema(parent)} has no field ${field}.`);
      else if (parent.properties && !parent.additionalProperties && !parent.patternProperties) {
        const names = Object.keys(parent.properties);
        return fail(`it has no field ${field}.${suggest(field, names)} It has: ${listOf(names)}.`);
      } else schema = true;
    }
    return { schema, optional };
  }
}
