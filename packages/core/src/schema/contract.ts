import { SkillError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { listOf } from "../text.js";
import { type Checked, createConformer, type Undeclared } from "./conform.js";
import { beforeDeadline } from "./deadline.js";
import { type Issue, issueText, type JsonSchema } from "./json-schema.js";
import { slowFrom } from "./slow-parts.js";
import { isSurelyValid } from "./surely-valid.js";
import { validate, type Validator } from "./validator.js";

/** Checks a value against one schema, and returns the copy to use. */
export interface Contract {
  (value: unknown, undeclared: Undeclared): Promise<Checked>;
  /** True if the value is valid, with no undeclared field. Also false where that cannot be told at once. */
  passes?(value: unknown): boolean;
}

const TOO_SLOW: Issue = {
  path: [],
  message: "takes too long to check. Make it smaller, or simplify the schema's patterns, unions or uniqueItems.",
};
/** Finding every fault costs memory for each, and tries every branch to its end. Past these, the first fault will do. */
const THOROUGH = { values: 100_000, ms: 100 };
/** Loading the compiler costs as much as a thousand fit checks, so the first few small values try one of those. */
const UNCOMPILED = { calls: 20, size: 4000 };

/** Nothing is compiled until a value needs it, so a catalogue of thousands loads at once. */
export function createContract(schema: JsonSchema, precompiled?: Validator): Contract {
  let prepared: { conform: ReturnType<typeof createConformer>; slowSize: number; slowNames: boolean } | undefined;
  let thorough = precompiled;
  let brief: Validator | undefined;
  let calls = 0;

  function passes(given: unknown): boolean {
    if (!prepared || !thorough || prepared.slowNames) return false;
    const { value, issues, size, count } = prepared.conform(given, "refuse");
    const isQuick = size < prepared.slowSize && count <= THOROUGH.values;
    return issues.length === 0 && isQuick && validate(thorough, value).length === 0;
  }

  async function contract(given: unknown, undeclared: Undeclared): Promise<Checked> {
    const { conform, slowSize, slowNames } = (prepared ??= {
      conform: createConformer(schema),
      slowSize: slowFrom(schema),
      slowNames: JSON.stringify(schema).includes('"patternProperties":'),
    });
    const copy = slowNames
      ? beforeDeadline(timeFor(LIMITS.valueSize / 16), () => conform(given, undeclared))
      : conform(given, undeclared);
    if (!copy) return { value: undefined, issues: [TOO_SLOW] };
    const { value, issues, size, count } = copy;
    if (value === undefined || Object.keys(schema).length === 0) return { value, issues };
    const isEarly = !thorough && ++calls <= UNCOMPILED.calls && size < Math.min(UNCOMPILED.size, slowSize);
    if (isEarly && isSurelyValid(value, schema)) return { value, issues };

    const check = (validator: Validator, ms: number): Issue[] | undefined =>
      size < slowSize ? validate(validator, value) : beforeDeadline(ms, () => validate(validator, value));
    let found: Issue[] | undefined;
    if (count <= THOROUGH.values) {
      if (!thorough) {
        const { compile } = await import("./compile.js");
        thorough ??= compile(schema);
      }
      found = check(thorough, THOROUGH.ms);
    }
    if (!found) {
      const { compile } = await import("./compile.js");
      found = check((brief ??= compile(schema, false)), timeFor(size)) ?? [TOO_SLOW];
    }
    return { value, issues: [...issues, ...found] };
  }
  return Object.assign(contract, { passes });
}

function timeFor(size: number): number {
  return LIMITS.checkTime * (1 + size / 4e6);
}

/** The first few issues as one text. */
export function issuesText(issues: readonly Issue[], whole?: string): string {
  const sentences = issues.map((issue) => issueText(issue, whole));
  return listOf(sentences, 5, " ");
}

export function badInput(skill: string, issues: readonly Issue[]): SkillError {
  const message = `Bad input for ${skill}: ${issuesText(issues, "the input")}`;
  return new SkillError("invalid_input", message, { details: { issues }, acted: false });
}

export function badOutput(skill: string, issues: readonly Issue[]): SkillError {
  const message = `${skill} ran, but its output is not valid: ${issuesText(issues, "the output")}`;
  return new SkillError("invalid_output", message, { details: { issues } });
}
