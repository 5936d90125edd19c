import { isDeepStrictEqual } from "node:util";
import { isRecord, type JsonSchema } from "@skills/core";
import { type Path, resolveRef, typesOf } from "@skills/core/internal";

type FieldChange =
  | { kind: "added" | "removed" | "optional"; path: Path }
  | { kind: "default"; path: Path; before: unknown; after: unknown };

/** The declared fields that came or went, at any depth, and the defaults that differ. The fit check sees neither. */
export function fieldChanges(oldRoot: JsonSchema, newRoot: JsonSchema): FieldChange[] {
  const changes: FieldChange[] = [];
  const ids = new Map<JsonSchema, number>();
  const idOf = (part: JsonSchema): number => ids.get(part) ?? ids.set(part, ids.size).size - 1;
  const compared = new Set<string>();

  function compare(before: JsonSchema[], after: JsonSchema[], path: Path): void {
    // Fields that used to pass unlisted are now dropped or refused.
    if (
      isOpen(before) &&
      !isOpen(after) &&
      after.some((part) => part.properties || part.additionalProperties === false)
    ) {
      changes.push({ kind: "removed", path: [...path, "*"] });
    }
    // A recursive schema comes back to the same pair.
    const pair = [before, after]
      .map((parts) => parts.filter((part) => childrenOf([part]).size > 0).map(idOf))
      .join("|");
    if (compared.has(pair)) return;
    compared.add(pair);

    const [oldChildren, newChildren] = [childrenOf(before), childrenOf(after)];
    for (const key of new Set([...oldChildren.keys(), ...newChildren.keys()])) {
      const at = [...path, key];
      const isField = typeof key === "string" && key !== "*";
      if (isField && !(oldChildren.has(key) && newChildren.has(key))) {
        changes.push({ kind: oldChildren.has(key) ? "removed" : "added", path: at });
        continue;
      }
      const [was, is] = [partsOf(oldChildren.get(key), oldRoot), partsOf(newChildren.get(key), newRoot)];
      const [oldDefault, newDefault] = [defaultOf(was), defaultOf(is)];
      // No caller could leave out a required field, so none can notice its first default.
      const unseen = oldDefault === undefined && before.some(({ required }) => required?.includes(String(key)));
      if (!isDeepStrictEqual(oldDefault, newDefault)) {
        changes.push(
          unseen
            ? { kind: "optional", path: at }
            : { kind: "default", path: at, before: oldDefault, after: newDefault },
        );
      }
      compare(was, is, at);
    }
  }
  compare(partsOf([oldRoot], oldRoot), partsOf([newRoot], newRoot), []);
  return changes;
}

/** Whether an object may hold fields that it does not list. */
function isOpen(parts: JsonSchema[]): boolean {
  if (parts.some((part) => part.additionalProperties || part.patternProperties)) return true;
  const listed = parts.some((part) => part.properties || part.additionalProperties === false);
  return !listed && parts.some((part) => typesOf(part)?.includes("object"));
}

/** Every schema that speaks of the same value as these do. */
function partsOf(schemas: unknown[] | undefined, root: JsonSchema): JsonSchema[] {
  const parts = new Set<JsonSchema>(schemas?.filter(isRecord));
  for (const { $ref, allOf, anyOf, oneOf, then, else: otherwise, dependentSchemas } of parts) {
    const more = [
      $ref && resolveRef(root, $ref),
      allOf,
      anyOf,
      oneOf,
      then,
      otherwise,
      Object.values(dependentSchemas ?? {}),
    ];
    for (const part of more.flat()) if (isRecord(part)) parts.add(part);
  }
  return [...parts];
}

/** The schemas one level further in: by field name, by position in a list, or under `*` for any other field. */
function childrenOf(parts: JsonSchema[]): Map<string | number, unknown[]> {
  const children = new Map<string | number, unknown[]>();
  for (const { properties = {}, prefixItems = [], items, patternProperties = {}, additionalProperties } of parts) {
    const others = [additionalProperties, ...Object.values(patternProperties)].filter(isRecord);
    const entries = [
      ...Object.entries(properties),
      ...[...prefixItems, ...(items ? [items] : [])].entries(),
      ...others.map((schema) => ["*", schema] as const),
    ];
    for (const [key, schema] of entries) children.set(key, [...(children.get(key) ?? []), schema]);
  }
  return children;
}

function defaultOf(parts: JsonSchema[]): unknown {
  return parts.find((part) => part.default !== undefined)?.default;
}
