import type { JsonSchema } from "@skills/core";
import { NewRoot } from "./schemas.js";
import { freeName, isOneValue, type Slot } from "./slots.js";
import type { FrozenInput } from "./types.js";
import { isWhole, varies } from "./values.js";

/** One of the workflow's inputs, with every place that it fills. */
export interface Input extends FrozenInput {
  slots: Slot[];
}

export function inputsFor(slots: readonly Slot[]): Input[] {
  const groups: Slot[][] = [];
  for (const slot of slots) {
    const group = groups.find(([first]) => isOneValue(first!.use, slot.use));
    if (group) group.push(slot);
    else groups.push([slot]);
  }
  const taken = new Set<string>();
  return groups.map((group) => {
    const { name: own, step, values } = group[0]!.use;
    const isShared = groups.some((other) => other !== group && other[0]!.use.name === own);
    // A reference cannot name a field that holds a dot.
    const stem = (isShared ? `${step}_${own}` : own).replace(/[^\p{L}\p{N}_-]/gu, "_");
    const name = freeName(stem, (each) => taken.has(each));
    taken.add(name);
    return {
      name,
      feeds: group.map(({ use }) => [use.step, ...use.path].join(".")),
      required: group.some(({ use }) => use.required),
      ...(!varies(values) && values[0] !== undefined && isWhole(values[0]) && { always: values[0] }),
      slots: group,
    };
  });
}

/** Each input has the schema of the parameters that it feeds, and so their descriptions and examples. */
export function schemaOfInputs(inputs: readonly Input[]): JsonSchema {
  const root = new NewRoot();
  const properties = inputs.map(({ name, slots, feeds, required }) => {
    const schema = root.adoptAll(slots.map(({ use }) => use.part));
    if (required) delete schema.default;
    const told = slots.map(({ use }) => use.part.schema.description).find(Boolean);
    const inner = Object(schema.items).description;
    const description = told ?? (inner ? `A list. Each item: ${inner}` : `Given to ${feeds.join(" and ")}`);
    return [name, { ...schema, description }];
  });
  const required = inputs.filter((input) => input.required).map(({ name }) => name);
  return root.finish({ type: "object", properties: Object.fromEntries(properties), required });
}
