import {
  clip,
  isRecord,
  notesOf,
  originOf,
  type PlanFault,
  type PlannedStep,
  stepsIn,
  type Trace,
  type TraceStep,
} from "@skills/core";

/** A step, with the place that it was called from and the `$from`s that fed it. */
export interface Placed {
  step: TraceStep;
  parent: Trace | TraceStep;
  wires: PlannedStep["wires"];
  /** Whose text its input came from. `code` is the executor of the skill around it. */
  by: "caller" | "model" | "match" | "workflow" | "code";
}

/** One reason why a plan was refused, by the question that it belongs to. */
export interface Refusal {
  question: "skill" | "input" | "output";
  skill: string | undefined;
  text: string;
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

/** The faults of the agent's plans, less those of a skill that it then went on to run. */
export function standingRefusals(trace: Trace): Refusal[] {
  return notesOf(trace, "plan").flatMap(({ faults = [], steps, order }) => {
    const later = trace.steps.filter((step) => step.order > order && step.status === "done");
    return faults
      .map((fault) => refusalOf(fault, steps))
      .filter(({ question, skill }) => !later.some((step) => question === "skill" || !skill || step.skill === skill));
  });
}

function refusalOf({ path, message }: PlanFault, steps: PlannedStep[]): Refusal {
  const [top, at, ...rest] = path;
  const step = top === "steps" ? steps[Number(at)] : undefined;
  const place = rest
    .map((part) => (typeof part === "number" ? `[${part}]` : `.${part}`))
    .join("")
    .slice(1);
  const text = step ? `${step.skill}: ${place.replace(/^with\./, "")} ${message}` : `${path.join(".")} ${message}`;
  if (place === "skill") return { question: "skill", skill: step?.skill, text };
  const isWired = top === "answer" || (step && sourceOf(step.wires, place));
  return { question: isWired ? "output" : "input", skill: step?.skill, text };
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

/** Whether a later call of the same skill made up for this step's failure. */
export function wasMadeGood(trace: Trace, step: TraceStep): boolean {
  return trace.steps.some(
    (other) =>
      other.order > step.order && other.skill === step.skill && !other.id.endsWith("]") && other.status === "done",
  );
}

/** The steps in which the run's failures began. One inside a skill that succeeded all the same decided nothing. */
export function decisiveFailures(trace: Trace, placed: Placed[]): Placed[] {
  const origins = new Set(
    trace.steps.filter((step) => step.status === "failed" && !wasMadeGood(trace, step)).map(originOf),
  );
  return placed.filter(({ step }) => origins.has(step));
}

/** Nothing at all: no text, no items, or only such fields. */
export function isEmpty(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  if (Array.isArray(value)) return value.length === 0;
  if (!isRecord(value)) return value === null;
  const fields = Object.values(value);
  // A list of results may come with its count.
  return fields.some(isEmpty) && fields.every((field) => field === 0 || isEmpty(field));
}

export function valueAt(value: unknown, path: string): unknown {
  const keys = path.split(/[.[\]]+/).filter(Boolean);
  return keys.reduce((part, key) => (Object.hasOwn(Object(part), key) ? Object(part)[key] : undefined), value);
}

export function quote(value: unknown): string {
  return value === undefined ? "nothing" : clip(JSON.stringify(value), 300);
}

export function nameOf({ id, skill }: TraceStep): string {
  return id === skill ? skill : `${id} (${skill})`;
}

/** Whether the agent, rather than the caller, was to choose the skill. */
export function isAsk({ name, steps }: Trace): boolean {
  return name === "ask" && steps[0]?.skill !== "ask";
}
