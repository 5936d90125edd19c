import { SkillError } from "@skills/core";
import { createContract, issueText, listOf, referencesIn, suggest } from "@skills/core/internal";
import { type Input, schemaOfInputs } from "./inputs.js";

/** By input. `undefined` confirms the value that every run gave. */
export type Constants = Readonly<Record<string, unknown>>;

/** The value of each constant, checked against the parameters that it feeds. */
export async function settleConstants(wanted: Constants, inputs: readonly Input[]): Promise<Map<string, unknown>> {
  const settled = new Map<string, unknown>();
  const names = inputs.map(({ name }) => name);
  for (const [name, given] of Object.entries(wanted)) {
    const refusal = (text: string): SkillError => new SkillError("invalid_options", `The constant ${name} ${text}`);
    const input = inputs.find((each) => each.name === name);
    if (!input) throw refusal(`is not an input.${suggest(name, names)} The inputs are: ${listOf(names) || "none"}.`);
    const value = given === undefined ? input.always : given;
    if (value === undefined)
      throw refusal(`has no one recorded value: it differs, or was not kept whole. Give one, as in ${name}=VALUE.`);
    if (referencesIn(value).length > 0) throw refusal("holds $from, which a step would read as a reference.");
    const { issues } = await createContract(schemaOfInputs([input]))({ [name]: value }, "refuse");
    if (issues.length > 0) throw refusal(`does not fit ${listOf(input.feeds)}: ${issueText(issues[0]!)}`);
    settled.set(name, value);
  }
  return settled;
}
