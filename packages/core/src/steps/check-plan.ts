import { isRecord, show } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Plan, Step } from "../manifest/manifest.js";
import { suggest } from "../nearest.js";
import { fits } from "../schema/fit.js";
import type { Issue, JsonSchema, Path, Subschema } from "../schema/json-schema.js";
import { undeclaredIssue } from "../schema/validator.js";
import { PARTS, type Skill } from "../skill.js";
import { lookalikeIssues } from "./lookalikes.js";
import { orderSteps } from "./order.js";
import { idOf, isReference, referencesIn, sourcesOf } from "./references.js";
import { Wiring } from "./wiring.js";

type Contracted = Pick<Skill, "inputs" | "output" | "steps" | "answer">;

/** The skills that a plan may name. */
export interface Callable<Found = { skill: Contracted }> {
  get(name: string): Found | undefined;
  keys(): Iterable<string>;
}

/** A value that is there before the plan starts: the inputs, or an earlier step's output (a list of them for `each`). */
export interface Known {
  schema: JsonSchema;
  list?: boolean;
}

const STEP_FIELDS = ["id", "skill", "with", "each"];

export function checkWorkflow(skill: Contracted, callable: Callable): Issue[] {
  const plan = planOf(skill);
  const lookalikes = lookalikeIssues(plan, Object.keys(skill.inputs.properties ?? {}));
  if (lookalikes.length > 0) return lookalikes;
  return checkPlan(plan, callable, new Map([["inputs", { schema: skill.inputs }]]), skill.output);
}

export function planOf({ steps = [], answer }: Contracted): Plan {
  return { steps, answer: answer ?? { $from: idOf(steps.at(-1)!) } };
}

/** Everything that is certain to go wrong, found before any step runs. What cannot be told is left to validation. */
export function checkPlan(
  plan: Plan,
  callable: Callable,
  known: ReadonlyMap<string, Known>,
  output: JsonSchema = {},
): Issue[] {
  const malformed = [...formIssues(plan, callable, known)];
  if (malformed.length > 0) return malformed;
  const { ordered, cycle } = orderSteps(plan.steps);
  if (cycle) return [{ path: ["steps"], message: `refer to each other in a circle: ${cycle.join(" → ")}.` }];

  const wiring = new Wiring();
  const referred = new Set(sourcesOf([plan.steps, plan.answer]));
  function provide(id: string, { schema, list }: Known): void {
    // Copying a schema is slow, and a source that nothing refers to is wanted only for its name.
    if (!referred.has(id)) return void wiring.sources.set(id, true);
    wiring.sources.set(id, list ? { type: "array", items: wiring.adopt(schema) } : wiring.adopt(schema));
  }
  function expectFit(text: unknown, target: JsonSchema, path: Path): Subschema {
    const { schema } = wiring.schemaOf(text, path);
    const fit = fits(schema, target, { undeclared: "drop", sourceRoot: wiring.root });
    if (fit.verdict === "no") wiring.issues.push({ path: [...path, ...fit.path], message: fit.message });
    return schema;
  }

  for (const [id, source] of known) provide(id, source);
  for (const step of ordered) {
    const path = ["steps", plan.steps.indexOf(step)];
    const { skill } = callable.get(step.skill)!;
    if (step.each)
      wiring.sources.set("item", wiring.itemsOf(expectFit(step.each, { type: "array" }, [...path, "each"])));
    expectFit(step.with ?? {}, skill.inputs, [...path, "with"]);
    wiring.sources.delete("item");
    provide(idOf(step), { schema: skill.output, list: Boolean(step.each) });
  }
  if (plan.answer !== undefined) expectFit(plan.answer, output, ["answer"]);
  return wiring.issues;
}

/** Most of a model's plans are one call with good arguments, which leaves nothing to mend and nothing to wire. */
export function isSoundCall(
  plan: Plan,
  callable: Callable<{ skill: Skill }>,
  known: ReadonlyMap<string, Known>,
): boolean {
  if (plan.steps?.length !== 1 || Object.keys(plan).length > 1) return false;
  if (!formIssues(plan, callable, known).next().done) return false;
  const [{ skill, with: input = {}, each }] = plan.steps as [Step];
  return !each && referencesIn(input).length === 0 && callable.get(skill)!.skill[PARTS].input.passes?.(input) === true;
}

/** A model's plan may be any JSON, so nothing about its form is taken for granted. */
function* formIssues({ steps, answer }: Plan, callable: Callable, known: ReadonlyMap<string, Known>): Generator<Issue> {
  if (!Array.isArray(steps) || steps.length > LIMITS.planSteps) {
    yield { path: ["steps"], message: `is ${show(steps)}, but must be a list of at most ${LIMITS.planSteps} steps.` };
    return;
  }
  const taken = new Set(["inputs", "item", ...known.keys()]);
  for (const [at, step] of steps.entries() as Iterable<[number, Step]>) {
    const issue = (field: string, message: string): Issue => ({ path: ["steps", at, field], message });
    if (!isRecord(step) || typeof step.skill !== "string") {
      yield issue("skill", "is required: give the name of a skill.");
      continue;
    }
    for (const key of Object.keys(step))
      if (!STEP_FIELDS.includes(key)) yield undeclaredIssue(["steps", at], key, STEP_FIELDS);
    if (!callable.get(step.skill)) {
      yield issue(
        "skill",
        `is ${show(step.skill)}, but there is no such skill.${suggest(step.skill, callable.keys())}`,
      );
    }
    const id = idOf(step);
    if (typeof id !== "string" || !/^[\p{L}\p{N}_-]{1,80}$/u.test(id)) {
      yield issue("id", `is ${show(id)}, but must be one word of letters, digits, _ and -.`);
    } else if (id !== "inputs" && known.has(id)) {
      yield issue(
        "id",
        `is "${id}", which is done already. Leave this step out and refer to its output, or give a new step a new id.`,
      );
    } else if (taken.has(id)) yield issue("id", `is "${id}", which is taken. Give this step an id of its own.`);
    taken.add(id);
    if (step.with !== undefined && !isRecord(step.with))
      yield issue("with", `is ${show(step.with)}, but must be an object.`);
    if (step.each !== undefined && !isReference(step.each) && !Array.isArray(step.each)) {
      yield issue("each", `is ${show(step.each)}, but must be a list or a {$from: …} reference to one.`);
    }
  }
  for (const [reference, path] of referencesIn({ steps, answer })) {
    if (typeof reference.$from !== "string" || Object.keys(reference).length > 1) {
      yield { path, message: "must hold only $from, with a path such as article.title." };
    }
  }
}
