import { isDeepStrictEqual } from "node:util";
import type { JsonSchema, Manifest } from "@skills/core";
import { fits, type Issue, type Path, pathText, subschemas } from "@skills/core/internal";
import type { Bump } from "./bump.js";
import { fieldChanges } from "./field-changes.js";

export type Contract = Pick<Manifest, "version" | "inputs" | "output" | "safety_tags">;

export interface ContractChange {
  /** Such as `inputs.region` or `output[0].title`. */
  field: string;
  path: Path;
  breaking: boolean;
  /** Reads on from the field's name. */
  reason: string;
}

export interface Comparison {
  /** The least bump that a release may take. */
  bump: Exclude<Bump, "none">;
  changes: ContractChange[];
}

type Side = "inputs" | "output";

const NOTES = ["description", "title", "example", "examples", "$comment", "deprecated"];

/** How a contract changed from `old` to `next`. What cannot be decided counts as breaking. */
export function compareContracts(old: Contract, next: Contract): Comparison {
  const changes = [
    ...schemaChanges("inputs", withoutNotes(old.inputs), withoutNotes(next.inputs)),
    ...schemaChanges("output", withoutNotes(old.output), withoutNotes(next.output)),
  ];
  const [oldTags, newTags] = [tagsText(old), tagsText(next)];
  if (oldTags !== newTags) changes.push(change(["safety_tags"], true, `changed from ${oldTags} to ${newTags}.`));
  return { bump: leastBump(old.version, changes), changes };
}

export function leastBump(version: string, changes: readonly ContractChange[]): Comparison["bump"] {
  // Below 1.0 a caret range stops at the next minor, so each kind of change moves down one place.
  const early = version.startsWith("0.");
  if (changes.some(({ breaking }) => breaking)) return early ? "minor" : "major";
  return changes.length > 0 && !early ? "minor" : "patch";
}

function schemaChanges(side: Side, old: JsonSchema, next: JsonSchema): ContractChange[] {
  if (isDeepStrictEqual(old, next)) return [];
  const byField = new Map<string, ContractChange>();
  function add(path: Path, breaking: boolean, reason: string): void {
    const found = change([side, ...path], breaking, reason);
    const known = byField.get(found.field);
    if (!known || (breaking && !known.breaking)) byField.set(found.field, found);
  }

  for (const found of fieldChanges(old, next)) {
    if (found.kind === "default") {
      add(found.path, true, `had ${defaultText(found.before)}, and now has ${defaultText(found.after)}.`);
    } else if (found.kind === "removed") add(found.path, true, "was removed.");
    else add(found.path, false, found.kind === "added" ? "was added." : "now has a default.");
  }
  // Callers send what the old inputs allowed, and expect what the old output promised.
  const [given, wanted] = side === "inputs" ? [old, next] : [next, old];
  const loss = side === "inputs" ? "may refuse what used to be valid" : "may break what it promised";
  for (const { path, message } of misfits(side, given, wanted)) add(path, true, `${loss}: it ${message}`);
  if (![...byField.values()].some(({ breaking }) => breaking)) {
    const gain = side === "inputs" ? "accepts more than before." : "promises more than before.";
    for (const { path } of misfits(side, wanted, given)) add(path, false, gain);
  }
  return [...byField.values()];
}

/** `fits` stops at the first misfit, so it is then asked about each field alone. */
function misfits(side: Side, source: JsonSchema, target: JsonSchema): Issue[] {
  const options = {
    undeclared: side === "inputs" ? "refuse" : "drop",
    sourceRoot: source,
    targetRoot: target,
  } as const;
  const whole = fits(source, target, options);
  if (whole.verdict === "yes") return [];
  const names = Object.keys({ ...source.properties, ...target.properties });
  const parts = names.map((name) => fits(onlyField(source, name), onlyField(target, name), options));
  return [whole, ...parts].flatMap((fit) => {
    if (fit.verdict === "yes") return [];
    const doubt = fit.verdict === "unknown" ? " What cannot be decided counts as breaking." : "";
    return { path: fit.path, message: fit.message + doubt };
  });
}

function onlyField(schema: JsonSchema, name: string): JsonSchema {
  if (!schema.properties) return schema;
  const properties = Object.fromEntries(Object.entries(schema.properties).filter(([key]) => key === name));
  return { ...schema, properties, required: schema.required?.filter((key) => key === name) ?? [] };
}

/** Rewording a rule that the fit check cannot follow must not look like changing it. */
function withoutNotes(schema: JsonSchema): JsonSchema {
  const copy = structuredClone(schema);
  for (const [part] of subschemas(copy)) for (const note of NOTES) delete part[note];
  return copy;
}

function change(path: Path, breaking: boolean, reason: string): ContractChange {
  return { field: pathText(path), path, breaking, reason };
}

function tagsText({ safety_tags }: Contract): string {
  return safety_tags ? `[${[...new Set(safety_tags)].sort().join(", ")}]` : "unstated";
}

function defaultText(value: unknown): string {
  return value === undefined ? "no default" : `the default ${JSON.stringify(value)}`;
}
