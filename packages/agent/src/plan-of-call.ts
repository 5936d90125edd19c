import { isRecord, type Plan, SkillError } from "@skills/core";
import { fillIn, isBlank, PLACEHOLDER } from "./answer.js";
import type { Desk } from "./desk.js";
import { PLAN } from "./tool-specs.js";

/** A reference written inside a string, as a model must where a server holds it to the parameter's type. */
const QUOTED_REFERENCE = /^\s*\{\s*"\$from"\s*:\s*"([^"]+)"\s*\}\s*$/;

/** A tool call as a plan: either its own, or one step with a new id. */
export async function planOfCall(desk: Desk, name: string, given: Record<string, unknown>): Promise<Plan> {
  if (name !== PLAN || desk.stepwise) {
    const stem = /^\w{1,70}$/.test(name) ? name : "call";
    let id = stem;
    for (let count = 2; desk.ids.has(id); count++) id = `${stem}_${count}`;
    desk.ids.add(id);
    return { steps: [{ id, skill: name, with: (await withReferences(desk, given, [])) as typeof given }] };
  }
  const { steps = [], answer } = given;
  const own = Array.isArray(steps) ? ["item", ...steps.map((step) => Object(step).id ?? Object(step).skill)] : [];
  return { steps: (await withReferences(desk, steps, own)) as Plan["steps"], answer: answerOf(desk, answer, own) };
}

/** Undefined for an empty value or a botched reference. The model then answers once it has seen the results. */
function answerOf({ workbench }: Desk, answer: unknown, planned: unknown[]): unknown {
  const isStep = (id: string): boolean => planned.includes(id) || workbench.knows(id);
  if (isBlank(answer)) return undefined;
  if (typeof answer !== "string") return JSON.stringify(answer).includes('"$from":') ? answer : undefined;
  const botched =
    isStep(/^\$?([^\s.[]+)(?:[.[]\S+)?$/.exec(answer.trim())?.[1] ?? "") ||
    answer.includes("$from") ||
    [...answer.matchAll(PLACEHOLDER)].some(([, , id]) => !isStep(id!));
  return wholeReference(answer, isStep) ?? (botched ? undefined : answer);
}

/** Turns each `{{ID}}` that names a step into a reference, or into the output's text where other text surrounds it. */
async function withReferences(desk: Desk, value: unknown, planned: unknown[]): Promise<unknown> {
  if (!holdsBrace(value)) return value;
  const inner = (part: unknown): Promise<unknown> => withReferences(desk, part, planned);
  if (Array.isArray(value)) return Promise.all(value.map(inner));
  if (isRecord(value)) {
    return Object.fromEntries(
      await Promise.all(Object.entries(value).map(async ([key, field]) => [key, await inner(field)])),
    );
  }
  if (typeof value !== "string") return value;

  const reference = wholeReference(value, (id) => planned.includes(id) || desk.workbench.knows(id));
  if (reference) return reference;
  const early = [...value.matchAll(PLACEHOLDER)].find(([, , id]) => planned.includes(id));
  if (early) {
    const fix = "Make it the whole value, or run that step first.";
    throw new SkillError("invalid_plan", `${early[0]} stands inside other text, and its step has not run. ${fix}`);
  }
  return fillIn(value, desk);
}

function holdsBrace(value: unknown): boolean {
  if (typeof value === "string") return value.includes("{");
  return typeof value === "object" && value !== null && Object.values(value).some(holdsBrace);
}

function wholeReference(text: string, isStep: (id: string) => boolean): { $from: string } | undefined {
  const quoted = QUOTED_REFERENCE.exec(text)?.[1];
  if (quoted) return { $from: quoted };
  const [first] = text.matchAll(PLACEHOLDER);
  return first?.[0] === text.trim() && isStep(first[2]!) ? { $from: first[1]! } : undefined;
}

/** A refused plan as the model should read it. It wrote no `steps` for a single call, so it is shown none. */
export function refusalOf(name: string, reason: string): string {
  return `Nothing ran. ${name === PLAN ? reason : reason.replace(/steps\[0\]\.(with\.)?/g, "")} Correct the call.`;
}
