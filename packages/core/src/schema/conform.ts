import { setField } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Issue, Subschema } from "./json-schema.js";
import { createShapes, memberOf } from "./shape.js";
import { undeclaredIssue } from "./validator.js";

/** What happens to a field that an object's schema does not list. */
export type Undeclared = "refuse" | "drop";

export interface Checked {
  value: unknown;
  issues: Issue[];
}

/** A copy, with its size as `LIMITS.valueSize` counts it and the number of values in it. */
type Measured = Checked & { size: number; count: number };

const MOST_ISSUES = 20;
const TOO_LARGE = `is over the limit of ${LIMITS.valueSize / 1e6} MB.`;

/**
 * Gives a function that copies a value as plain JSON, with defaults filled in and undeclared fields refused or dropped.
 * The copy is what keeps one call from changing another's data.
 */
export function createConformer(root: Subschema): (value: unknown, undeclared: Undeclared) => Measured {
  const shapeOf = createShapes(root);

  return (input, undeclared) => {
    const issues: Issue[] = [];
    const path: (string | number)[] = [];
    let size = 0;
    let count = 0;
    let refused = false;

    function refuse(message: string, at = path): undefined {
      if (!refused) issues.push({ path: [...at], message });
      refused = true;
    }

    function copyMember(key: string | number, value: unknown, schema: Subschema | undefined): unknown {
      path.push(key);
      if (typeof key === "string") size += key.length;
      const copied = copy(value, schema);
      path.pop();
      return copied;
    }

    function copy(given: unknown, schema: Subschema | undefined): unknown {
      if (refused) return undefined;
      const value = hasToJson(given) ? given.toJSON() : (given ?? null);
      count++;
      size += typeof value === "string" ? value.length + 8 : typeof value === "object" && value ? 64 : 8;
      if (size > LIMITS.valueSize) return refuse(TOO_LARGE, []);
      if (value === null || typeof value === "string" || typeof value === "boolean") return value;
      if (typeof value === "number") return Number.isFinite(value) ? value : refuse(`is ${value}, which is not JSON.`);
      if (path.length >= LIMITS.depth) {
        return refuse(`is circular, or nested more than ${LIMITS.depth} levels deep.`, path.slice(0, 1));
      }

      const shape = shapeOf(schema);
      if (Array.isArray(value)) {
        if (size + value.length * 8 > LIMITS.valueSize) return refuse(TOO_LARGE, []);
        return Array.from(value, (item, at) => copyMember(at, item, shape.prefixItems?.[at] ?? shape.items));
      }
      const kind = Object.prototype.toString.call(value).slice(8, -1);
      if (kind !== "Object") return refuse(`is a ${kind}, which is not JSON. Use plain objects, lists and text.`);

      const fields = {};
      for (const key of Object.keys(value as object)) {
        const member = (value as Record<string, unknown>)[key];
        if (member === undefined) continue;
        const memberSchema = memberOf(shape, key);
        if (memberSchema !== undefined) setField(fields, key, copyMember(key, member, memberSchema));
        else if (undeclared === "refuse" && issues.length < MOST_ISSUES) {
          issues.push(undeclaredIssue(path, key, [...shape.properties.keys()]));
        }
      }
      for (const [key, fallback] of shape.defaults) {
        if (!Object.hasOwn(fields, key)) setField(fields, key, copyMember(key, fallback, shape.properties.get(key)));
      }
      return fields;
    }

    const value = copy(input, root);
    return { value: refused ? undefined : value, issues, size, count };
  };
}

let anyValue: ReturnType<typeof createConformer> | undefined;

/** Copies any value as plain JSON, with no schema. */
export function toJson(value: unknown): Checked {
  const { value: copy, issues } = (anyValue ??= createConformer(true))(value, "drop");
  return { value: copy, issues };
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === "object" && typeof (value as { toJSON?: unknown } | null)?.toJSON === "function";
}
