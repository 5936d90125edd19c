import { isRecord, type PlannedStep, type Trace, type TraceStep } from "@skills/core";
import { clip, notesOf, originOf, stepsIn, valueAt } from "@skills/core/internal";
import { subAgentsIn, wasRedone } from "./agents.js";

/** A step, with the place that it was called from and the `$from`s that fed it. */
export interface Placed {
  step: TraceStep;
  parent: Trace | TraceStep;
  wires: PlannedStep["wires"];
  /** Whose text its input came from. `code` is the executor of the skill around it. */
  by: "caller" | "model" | "match" | "workflow" | "code";
}

export function placedSteps(trace: Trace): Placed[] {
  const placed = [trace, ...stepsIn(trace)].flatMap((parent) => {
    const plans = notesOf(parent, "plan").filter(({ faults }) => !faults);
    return parent.steps.map((step): Placed => {
      const isIt = ({ id }: PlannedStep): boolean => id === step.id.replace(/\[\d+\]$/, "");
      const plan = plans.findLast(({ order, steps }) => order < step.order && steps.some(isIt));
      const by = plan?.by ?? (parent === trace ? "caller" : "code");
      return { step, parent, wires: plan?.steps.find(isIt)!.wires ?? {}, by };
    });
  });
  return placed.sort((a, b) => a.step.order - b.step.order);
}

/** The `$from` that gave this part of a step, if another step's output is what it refers to. */
export function sourceOf(wires: PlannedStep["wires"], place: string): string | undefined {
  const covers = (wire: string): boolean =>
    place === wire || place.startsWith(`${wire}.`) || place.startsWith(`${wire}[`);
  const $from = Object.entries(wires).find(([wire]) => covers(wire))?.[1];
  const source = $from && /^item\b/.test($from) ? wires.each : $from;
  return source && !/^inputs\b/.test(source) ? source : undefined;
}

/** The paths of a step's refused fields that an earlier step's output had filled, each with its `$from`. */
export function wiredRefusals({ step, wires }: Placed): [field: string, $from: string][] {
  return (step.refused ?? []).flatMap((field): [string, string][] => {
    const source = sourceOf(wires, field ? `with.${field}` : "with");
    return source ? [[field, source]] : [];
  });
}

/** The steps that the caller, the agent and its sub-agents asked for, less those that the model did again. */
export function standingSteps(trace: Trace, placed: Placed[]): Placed[] {
  const subAgents = new Set<unknown>(subAgentsIn(trace));
  return placed.filter(
    ({ step, parent, by }) =>
      (parent === trace || (by === "model" && subAgents.has(parent))) && !wasRedone(parent, step),
  );
}

/** The steps in which the run's failures began. One that a skill's own code got over decided nothing. */
export function decisiveFailures(trace: Trace, placed: Placed[]): Placed[] {
  const failed = standingSteps(trace, placed).filter(({ step }) => step.status === "failed");
  const origins = new Set(failed.map(({ step }) => originOf(step)));
  return placed.filter(({ step }) => origins.has(step));
}

/** Nothing at all: no text, no items, or only such fields. `input` is what the step that gave it was asked. */
export function isEmpty(value: unknown, input?: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (Array.isArray(value)) return value.length === 0;
  if (!isRecord(value)) return value === null;
  const fields = Object.values(value);
  // A list of results may come with its count, with `more: false`, and with the query.
  const asked: unknown[] = fields.some(Array.isArray) ? [false, ...Object.values(Object(input))] : [];
  const filled = fields.filter((field) => !isEmpty(field));
  return (
    fields.length === 0 || (filled.length < fields.length && filled.every((field) => [0, ...asked].includes(field)))
  );
}

export function valueAtPath(value: unknown, path: string): unknown {
  return valueAt(value, path.split(/[.[\]]+/).filter(Boolean));
}

export function quote(value: unknown): string {
  return value === undefined ? "nothing" : clip(JSON.stringify(value), 300);
}

export function nameOf({ id, skill }: TraceStep): string {
  return id === skill ? skill : `${id} (${skill})`;
}
