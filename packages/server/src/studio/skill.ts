import type { JsonSchema } from "@skills/core";
import { describeFields, describeSchema, resolveRef } from "@skills/core/internal";
import { exampleOf } from "@skills/core/tooling";
import { cardOf } from "./catalogue.js";
import type { StudioOptions } from "./options.js";
import type { Query } from "./query.js";
import type { ContractView, FieldRow, Release, SkillView } from "./views.js";

/** Definitions may refer to each other in so many ways that a table of all the paths would never end. */
const DEEPEST = 3;

export async function skill({ runtime, changelog }: StudioOptions, { name = "" }: Query): Promise<SkillView> {
  const found = runtime.get(name);
  const { source, instruction, tags = [], examples = [], fallback = [], dependencies, ranges, inputs, output } = found;
  return {
    ...cardOf(runtime.list({ safety: "open" }).find((listing) => listing.skill === found)!),
    source,
    instruction,
    tags,
    examples,
    timeout: String(found.timeout),
    fallbacks: fallback.map((rung) => Object.entries(rung).flat().join(" ")),
    dependencies: dependencies.map((each) => ({ name: each, range: Object.hasOwn(ranges, each) ? ranges[each] : "" })),
    disabled: await runtime.isDisabled(name),
    inputs: contractOf(inputs),
    output: contractOf(output),
    exampleInput: exampleOf(inputs),
    releases: releasesIn(changelog?.(found) ?? ""),
  };
}

function contractOf(schema: JsonSchema): ContractView {
  const resolved = (part: unknown): JsonSchema => {
    const { $ref, ...own } = Object(part);
    return { ...Object($ref && resolveRef(schema, $ref)), ...own };
  };
  function rowsOf(part: JsonSchema, depth: number): FieldRow[] {
    if (depth > DEEPEST) return [];
    const holder = part.items ? resolved(part.items) : part;
    const properties = Object.fromEntries(
      Object.entries(holder.properties ?? {}).map(([key, of]) => [key, resolved(of)]),
    );
    return describeFields({ ...holder, properties }).flatMap(
      ([name = "", allows = "", presence = "", description = ""]) => [
        { name, depth, allows, presence, description },
        ...rowsOf(properties[name]!, depth + 1),
      ],
    );
  }
  return { schema, allows: describeSchema(resolved(schema)), fields: rowsOf(resolved(schema), 0) };
}

/** Each `## ` heading begins a release. */
export function releasesIn(changelog: string): Release[] {
  const [, ...sections] = changelog.replaceAll("\r\n", "\n").split(/^## +/m);
  return sections.map((section) => {
    const [version = "", ...notes] = section.split("\n");
    return { version: version.trim(), notes: notes.join("\n").trim() };
  });
}
