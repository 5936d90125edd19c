import { SkillError } from "../errors.js";
import { listOf } from "../text.js";
import { type Checked, createConformer, type Undeclared } from "./conform.js";
import { type Issue, issueText, type JsonSchema } from "./json-schema.js";
import { validate, type Validator } from "./validator.js";

/** Checks a value against one schema, and returns the copy to use. */
export type Contract = (value: unknown, undeclared: Undeclared) => Promise<Checked>;

/** Nothing is compiled until the first value arrives, so a catalogue of thousands loads at once. */
export function createContract(schema: JsonSchema, precompiled?: Validator): Contract {
  let conform: ReturnType<typeof createConformer> | undefined;
  let validator = precompiled;
  return async (given, undeclared) => {
    const { value, issues } = (conform ??= createConformer(schema))(given, undeclared);
    if (value === undefined || Object.keys(schema).length === 0) return { value, issues };
    if (!validator) {
      const { compile } = await import("./compile.js");
      validator ??= compile(schema);
    }
    return { value, issues: [...issues, ...validate(validator, value)] };
  };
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
